{{/* What the Fleet, the Deployment and the migration have in common. */}}

{{/* Short enough for the suffixes that Agones and this chart add. */}}
{{- define "gasworks.name" -}}
{{- $name := ternary .Release.Name (printf "%s-gasworks" .Release.Name) (contains "gasworks" .Release.Name) -}}
{{- $name | trunc 48 | trimSuffix "-" -}}
{{- end }}

{{- define "gasworks.labels" -}}
app.kubernetes.io/name: gasworks
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "gasworks.serverLabels" -}}
{{ include "gasworks.labels" . }}
app.kubernetes.io/component: server
{{- end }}

{{- define "gasworks.pod" -}}
# A Service called gasworks-admin would set GASWORKS_ADMIN_PORT.
enableServiceLinks: false
securityContext:
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
affinity: {{ toJson .Values.affinity }}
{{- end }}

{{- define "gasworks.container" -}}
image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: {drop: [ALL]}
{{- end }}

{{/* Entries of the Secret as a list of paths with commas. */}}
{{- define "gasworks.secretFiles" -}}
/etc/gasworks/secret/{{ join ",/etc/gasworks/secret/" . }}
{{- end }}

{{- define "gasworks.env" -}}
{{- $limits := list }}
{{- range $name, $value := merge (dict "matches" .Values.matchesPerServer) .Values.limits }}
{{- $limits = append $limits (printf "%s=%d" $name (int64 $value)) }}
{{- end }}
{{- $env := dict
  "GASWORKS_PACK" .Values.pack
  "GASWORKS_AGONES" (eq .Values.mode "agones")
  "GASWORKS_WORKERS" .Values.workers
  "GASWORKS_DRAIN_SECONDS" .Values.drainSeconds
  "GASWORKS_LIMIT" (join "," $limits)
  "GASWORKS_DATABASE_URL_FILE" (include "gasworks.secretFiles" (list .Values.secret.databaseUrl))
  "GASWORKS_TOKEN_KEY_FILE" (include "gasworks.secretFiles" .Values.secret.tokenKeys)
  "GASWORKS_ADMIN_TOKEN_FILE" (include "gasworks.secretFiles" .Values.secret.adminTokens) }}
{{- if .Values.tlsSecret }}
{{- $_ := set $env "GASWORKS_TLS_CERT_FILE" "/etc/gasworks/tls/tls.crt" }}
{{- $_ := set $env "GASWORKS_TLS_KEY_FILE" "/etc/gasworks/tls/tls.key" }}
{{- end }}
{{- if eq .Values.mode "deployment" }}
{{- if eq .Values.deployment.udp "none" }}
{{- $_ := set $env "GASWORKS_NO_UDP" true }}
{{- else }}
{{- /* IPv6 needs the brackets, and IPv4 may have them. */}}
{{- $_ := set $env "GASWORKS_UDP_ADDRESS" "[$(UDP_HOST)]" }}
- name: UDP_HOST
  valueFrom:
    fieldRef: {fieldPath: status.{{ ternary "podIP" "hostIP" (eq .Values.deployment.udp "pod") }}}
{{- end }}
{{- end }}
{{- range $name, $value := mergeOverwrite $env .Values.env }}
{{- if or (toString $value) (hasKey $.Values.env $name) }}
- {name: {{ quote $name }}, value: {{ quote $value }}}
{{- end }}
{{- end }}
{{- end }}

{{/* Agones adds the players' ports and a liveness probe of its own, and needs no readiness. */}}
{{- define "gasworks.serverPod" -}}
{{- $scheme := ternary "HTTPS" "HTTP" (ne .Values.tlsSecret "") -}}
metadata:
  labels: {{- include "gasworks.serverLabels" . | nindent 4 }}
spec:
  {{- include "gasworks.pod" . | nindent 2 }}
  # After the drain, the server ends what is left, and tries to save for --stop-seconds.
  terminationGracePeriodSeconds: {{ add .Values.drainSeconds 30 }}
  {{- if eq .Values.mode "deployment" }}
  automountServiceAccountToken: false
  {{- end }}
  containers:
    - name: gasworks
      {{- include "gasworks.container" . | nindent 6 }}
      args: [serve]
      env: {{- include "gasworks.env" . | trim | nindent 8 }}
      resources: {{ toJson .Values.resources }}
      volumeMounts:
        - {name: data, mountPath: /var/lib/gasworks}
        - {name: secret, mountPath: /etc/gasworks/secret, readOnly: true}
        {{- if .Values.tlsSecret }}
        - {name: tls, mountPath: /etc/gasworks/tls, readOnly: true}
        {{- end }}
      ports:
        - {name: admin, containerPort: 7778}
        - {name: metrics, containerPort: 7779}
      {{- if eq .Values.mode "deployment" }}
        - {name: game, containerPort: 7777}
        - {name: web, containerPort: 7780}
        {{- if eq .Values.deployment.udp "pod" }}
        - {name: udp, containerPort: 7777, protocol: UDP}
        {{- else if eq .Values.deployment.udp "node" }}
        - {name: udp, containerPort: 7777, hostPort: 7777, protocol: UDP}
        {{- end }}
      startupProbe:
        httpGet: {path: /healthz, port: metrics, scheme: {{ $scheme }}}
        periodSeconds: 2
        failureThreshold: 60
      livenessProbe:
        httpGet: {path: /healthz, port: metrics, scheme: {{ $scheme }}}
        timeoutSeconds: 3
      readinessProbe:
        httpGet: {path: /readyz, port: metrics, scheme: {{ $scheme }}}
        periodSeconds: 2
      {{- end }}
  volumes:
    - name: data
      {{- if .Values.dataClaim }}
      persistentVolumeClaim: {claimName: {{ quote .Values.dataClaim }}}
      {{- else }}
      emptyDir: {}
      {{- end }}
    - name: secret
      secret: {secretName: {{ quote .Values.secret.name }}, defaultMode: 288}  # 0440
    {{- with .Values.tlsSecret }}
    - name: tls
      secret: {secretName: {{ quote . }}, defaultMode: 288}
    {{- end }}
{{- end }}
