find_package(nlohmann_json REQUIRED CONFIG)

gasworks_library(bot_report PUBLIC gasworks::client PRIVATE nlohmann_json::nlohmann_json)
