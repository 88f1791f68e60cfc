find_package(nlohmann_json REQUIRED CONFIG)

gasworks_library(
  loadtest
  PUBLIC gasworks::client
  PRIVATE gasworks::client_grpc gasworks::wire nlohmann_json::nlohmann_json)
