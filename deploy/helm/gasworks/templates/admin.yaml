# Any server can answer for any player's profile. Calls about a match go to its own pod.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "gasworks.name" . }}-admin
  labels: {{- include "gasworks.labels" . | nindent 4 }}
spec:
  selector: {{- include "gasworks.serverLabels" . | nindent 4 }}
  ports:
    - {name: admin, port: 7778, targetPort: admin}
