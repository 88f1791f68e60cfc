# What the SDK's two transports and the bots have in common.
if(GASWORKS_OWN_SOCKETS_ONLY)
  return()
endif()

gasworks_library(client_net PUBLIC gasworks::client gasworks::net_client)
