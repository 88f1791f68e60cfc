find_package(nlohmann_json REQUIRED)

gasworks_library(
  lobby
  PUBLIC gasworks::match gasworks::ops
  PRIVATE gasworks::sim gasworks::store gasworks::wire
          nlohmann_json::nlohmann_json)
