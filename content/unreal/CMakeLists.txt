find_package(nlohmann_json 3.11 REQUIRED)

gasworks_library(unreal_files PRIVATE gasworks::sim $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
