if(GASWORKS_OWN_SOCKETS_ONLY)
  return()
endif()

gasworks_library(client_websocket PUBLIC gasworks::client PRIVATE gasworks::client_net)
