find_package(Boost 1.81 REQUIRED CONFIG)
find_package(nlohmann_json REQUIRED CONFIG)
find_package(prometheus-cpp REQUIRED CONFIG)
find_package(spdlog REQUIRED CONFIG)

gasworks_library(
  ops
  PUBLIC gasworks::model
  PRIVATE Boost::headers nlohmann_json::nlohmann_json prometheus-cpp::core spdlog::spdlog)
