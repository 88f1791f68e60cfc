find_package(nlohmann_json REQUIRED CONFIG)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(wslay REQUIRED CONFIG GLOBAL)
pkg_check_modules(nghttp2 REQUIRED QUIET IMPORTED_TARGET GLOBAL libnghttp2)

gasworks_library(
  loadtest
  PUBLIC gasworks::client
  PRIVATE gasworks::client_grpc gasworks::client_websocket gasworks::wire
          nlohmann_json::nlohmann_json OpenSSL::SSL PkgConfig::nghttp2 wslay)
