if(GASWORKS_OWN_SOCKETS_ONLY)
  return()
endif()

find_package(Threads REQUIRED)

gasworks_library(client_grpc PUBLIC gasworks::client PRIVATE gasworks::client_net Threads::Threads)
