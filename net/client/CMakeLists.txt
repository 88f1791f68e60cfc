# The sockets, name lookups and TLS under a client's protocols.
find_package(Threads REQUIRED)
if(GASWORKS_SELF_CONTAINED)
  set(tls mbedtls $<$<PLATFORM_ID:Windows>:crypt32>)
  set(other_tls tls/openssl_*)
else()
  find_package(OpenSSL REQUIRED)
  set(tls OpenSSL::SSL)
  set(other_tls tls/mbedtls_*)
endif()

gasworks_library(
  net_client
  WITHOUT ${other_tls}
  PUBLIC gasworks::net_core
  PRIVATE ${tls} Threads::Threads $<$<PLATFORM_ID:Windows>:ws2_32>)
