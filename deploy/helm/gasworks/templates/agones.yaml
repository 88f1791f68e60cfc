{{- if eq .Values.mode "agones" }}
{{- with .Values.agones }}
{{- if or (gt (int .spareMatches) (int .minMatches)) (ge (int .minMatches) (int .maxMatches)) }}
{{- fail "agones.spareMatches must be at most minMatches, and that less than maxMatches" }}
{{- end }}
{{- end }}
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{- include "gasworks.labels" . | nindent 4 }}
# The autoscaler owns `replicas`.
spec:
  scheduling: Packed
  strategy:
    type: RollingUpdate
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
  # Marks the busy servers that an update or a scale-down wants gone. The backend gives them no
  # more matches, so they empty, become Ready and are deleted.
  allocationOverflow:
    labels: {gasworks-retiring: "true"}
  template:
    spec:
      container: gasworks
      ports:
        - {name: game, portPolicy: Dynamic, containerPort: 7777, protocol: TCP}
        - {name: web, portPolicy: Dynamic, containerPort: 7780, protocol: TCP}
        # The server looks for this name. TCPUDP would rename `game`, which backends look for.
        - {name: udp, portPolicy: Dynamic, containerPort: 7777, protocol: UDP}
      health: {initialDelaySeconds: 60, periodSeconds: 5, failureThreshold: 3}
      counters:
        matches: {count: 0, capacity: {{ int64 .Values.matchesPerServer }}}
      template: {{- include "gasworks.serverPod" . | nindent 8 }}
---
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: {{ include "gasworks.name" . }}
  labels: {{- include "gasworks.labels" . | nindent 4 }}
spec:
  fleetName: {{ include "gasworks.name" . }}
  policy:
    type: Counter
    counter:
      key: matches
      bufferSize: {{ int64 .Values.agones.spareMatches }}
      minCapacity: {{ int64 .Values.agones.minMatches }}
      maxCapacity: {{ int64 .Values.agones.maxMatches }}
  sync:
    type: FixedInterval
    fixedInterval: {seconds: 10}
---
# For the backend's service account.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "gasworks.name" . }}-allocator
  labels: {{- include "gasworks.labels" . | nindent 4 }}
rules:
  - apiGroups: [allocation.agones.dev]
    resources: [gameserverallocations]
    verbs: [create]
{{- end }}
