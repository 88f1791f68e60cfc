find_package(nlohmann_json REQUIRED CONFIG)
find_package(prometheus-cpp REQUIRED CONFIG)
find_package(spdlog REQUIRED CONFIG)

gasworks_library(ops PRIVATE nlohmann_json::nlohmann_json prometheus-cpp::core spdlog::spdlog)
