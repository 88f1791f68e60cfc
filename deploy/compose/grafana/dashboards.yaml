apiVersion: 1
providers:
  - name: Gasworks
    folder: Gasworks
    type: file
    options: {path: /etc/dashboards}
