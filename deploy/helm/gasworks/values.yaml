# docs/operations/fleet.md explains these.

# agones: a Fleet and a FleetAutoscaler. deployment: a Deployment behind a Service.
mode: agones

image:
  # Your own build of deploy/image/Dockerfile.
  repository: gasworks
  # Empty is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The pack's path in the image.
pack: /usr/share/gasworks/examples/arena

# A Secret that you create, and the names of its entries. List two keys or tokens to rotate them.
secret:
  name: gasworks
  databaseUrl: database-url
  tokenKeys: [token-key]
  adminTokens: [admin-token]

# A Secret of type kubernetes.io/tls, for all four TCP ports. Empty is plaintext.
tlsSecret: ""

matchesPerServer: 20
# The longest match.
drainSeconds: 660
# A ReadWriteMany PersistentVolumeClaim for what a database outage leaves unsaved. Empty is an
# emptyDir, which outlasts a container but not its pod.
dataClaim: ""
# Other limits, by their names in docs/operations/security.md.
limits: {}
# Other settings, such as {GASWORKS_TICK_RATE: 128, GASWORKS_SEND_RATE: 64}.
env: {}

# Request a core for each worker. A CPU limit would stall ticks, so there is none.
workers: 1
resources:
  requests: {cpu: "1", memory: 256Mi}
  limits: {memory: 1Gi}

nodeSelector: {}
tolerations: []
affinity: {}

agones:
  # Free places for matches that the autoscaler keeps, and the bounds of all places.
  spareMatches: 20
  minMatches: 40
  maxMatches: 2000

deployment:
  replicas: 3
  serviceType: ClusterIP
  serviceAnnotations: {}
  # Where players send datagrams, which must reach the very pod that has their stream.
  # none: they stay on the stream. pod: its own address. node: port 7777 of its node's address,
  # which allows one server on each node.
  udp: none

# Runs `gasworks migrate` before an install or an upgrade, which stops if it fails.
migrate: true

monitoring:
  # These two need the Prometheus Operator.
  podMonitor: false
  alerts: false
  # A ConfigMap that Grafana's dashboard sidecar finds.
  dashboards: false
  # For the selectors of your Prometheus.
  labels: {}
