{{- $labels := merge (include "gasworks.labels" . | fromYaml) .Values.monitoring.labels }}
{{- if .Values.monitoring.podMonitor }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{ toJson $labels }}
spec:
  # This makes the job "gasworks", which the dashboards and the alerts look for.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels: {{- include "gasworks.serverLabels" . | nindent 6 }}
  podMetricsEndpoints:
    - port: metrics
      interval: 15s
      relabelings:
        - {action: replace, sourceLabels: [__meta_kubernetes_pod_name], targetLabel: instance}
      {{- if .Values.tlsSecret }}
      scheme: https
      # The certificate is for players, and does not name a pod's address.
      tlsConfig: {insecureSkipVerify: true}
      {{- end }}
{{- end }}
{{- if .Values.monitoring.alerts }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{ toJson $labels }}
spec: {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.monitoring.dashboards }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "gasworks.name" . }}-dashboards
  labels: {{ toJson (merge (dict "grafana_dashboard" "1") $labels) }}
data:
  {{- range $path, $_ := .Files.Glob "files/dashboards/*.json" }}
  gasworks-{{ base $path }}: {{ $.Files.Get $path | quote }}
  {{- end }}
{{- end }}
