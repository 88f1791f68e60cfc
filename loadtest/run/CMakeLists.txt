gasworks_library(
  loadtest
  PUBLIC gasworks::bots gasworks::net_client
  PRIVATE gasworks::client_net gasworks::wire)
