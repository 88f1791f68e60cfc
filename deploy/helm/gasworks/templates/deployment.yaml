{{- if eq .Values.mode "deployment" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{- include "gasworks.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.deployment.replicas }}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}
  selector:
    matchLabels: {{- include "gasworks.serverLabels" . | nindent 6 }}
  template: {{- include "gasworks.serverPod" . | nindent 4 }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{- include "gasworks.labels" . | nindent 4 }}
  annotations: {{ toJson .Values.deployment.serviceAnnotations }}
spec:
  type: {{ .Values.deployment.serviceType }}
  # A player who reconnects must reach the same server.
  sessionAffinity: ClientIP
  {{- if ne .Values.deployment.serviceType "ClusterIP" }}
  externalTrafficPolicy: Local
  {{- end }}
  selector: {{- include "gasworks.serverLabels" . | nindent 4 }}
  # No UDP: affinity is kept for each port apart, so datagrams could reach another server.
  ports:
    - {name: game, port: 7777, targetPort: game}
    - {name: web, port: 7780, targetPort: web}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{- include "gasworks.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "gasworks.serverLabels" . | nindent 6 }}
{{- end }}
