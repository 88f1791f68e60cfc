apiVersion: v2
name: gasworks
description: Gasworks game servers, as an Agones Fleet or a plain Deployment
type: application
version: 0.1.0
appVersion: "0.1.0"
