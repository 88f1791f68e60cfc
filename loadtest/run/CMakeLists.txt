find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(wslay REQUIRED CONFIG GLOBAL)
pkg_check_modules(nghttp2 REQUIRED QUIET IMPORTED_TARGET GLOBAL libnghttp2)

gasworks_library(
  loadtest
  PUBLIC gasworks::bots
  PRIVATE gasworks::client_grpc gasworks::client_websocket gasworks::net gasworks::wire
          OpenSSL::SSL PkgConfig::nghttp2 wslay)
