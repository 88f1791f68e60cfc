# Loads the fleet of the Helm release "gasworks", in either mode. docs/operations/bots.md explains it.

# Its name has the address of every server, and the bots share themselves among those. The chart's
# own Service would send all of a pod's bots to one.
apiVersion: v1
kind: Service
metadata:
  name: gasworks-bots-targets
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: gasworks
    app.kubernetes.io/instance: gasworks
    app.kubernetes.io/component: server
  ports:
    - {name: game, port: 7777}
    - {name: web, port: 7780}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: gasworks-bots
spec:
  # Each pod runs --players bots. Keep these two equal.
  completions: 2
  parallelism: 2
  completionMode: Indexed
  # A pod that passes a threshold fails the Job. It is not tried again, and the others play on.
  backoffLimitPerIndex: 0
  # Keep it above --warm-up plus --seconds.
  activeDeadlineSeconds: 900
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gasworks
        app.kubernetes.io/component: bots
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      affinity:
        # Bots on a server's node would compete with what they measure.
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels:
                    app.kubernetes.io/name: gasworks
                    app.kubernetes.io/component: server
      containers:
        - name: bots
          # Your own build of deploy/image/Dockerfile.
          image: gasworks
          args:
            - bots
            - --server=gasworks-bots-targets:7777
            - --thin
            - --behaviour=strafe
            - --players=200
            - --ramp=50
            - --warm-up=60
            - --seconds=600
            # Two pods that played as the same players would keep replacing each other.
            - --player-prefix=bot-$(POD_INDEX)-
            - --token-key-file=/etc/gasworks/bots/token-key
            - --max-verdict-ms=100
            - --json
          env:
            - name: POD_INDEX
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          # They use one core. A CPU limit would make them late, so there is none.
          resources:
            requests: {cpu: "1", memory: 256Mi}
            limits: {memory: 512Mi}
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: key, mountPath: /etc/gasworks/bots, readOnly: true}
      volumes:
        - name: key
          secret: {secretName: gasworks-bots, defaultMode: 288}  # 0440
