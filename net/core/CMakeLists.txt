# Bytes in and bytes out, for both ends. It has no sockets, threads or exceptions.
find_package(Boost 1.81 REQUIRED CONFIG)

if(GASWORKS_SELF_CONTAINED)
  gasworks_library(net_core WITHOUT tls_session.cpp PRIVATE Boost::headers libsodium nghttp2 wslay)
  return()
endif()

find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(wslay REQUIRED CONFIG GLOBAL)
pkg_check_modules(nghttp2 REQUIRED QUIET IMPORTED_TARGET GLOBAL libnghttp2)
pkg_check_modules(sodium REQUIRED QUIET IMPORTED_TARGET GLOBAL libsodium)

gasworks_library(net_core PRIVATE Boost::headers OpenSSL::SSL PkgConfig::nghttp2 PkgConfig::sodium wslay)
