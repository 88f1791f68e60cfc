# The sockets and name lookups under a client's protocols.
find_package(OpenSSL REQUIRED)
find_package(Threads REQUIRED)

gasworks_library(
  net_client
  PUBLIC gasworks::net_core
  PRIVATE OpenSSL::SSL Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>)
