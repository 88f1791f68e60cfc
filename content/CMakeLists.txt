find_package(nlohmann_json 3.11 REQUIRED)
find_package(yaml-cpp REQUIRED CONFIG)
if(NOT TARGET yaml-cpp::yaml-cpp)
  # Releases before 0.8 name their target without a namespace.
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

gasworks_library(
  content
  PUBLIC gasworks::nav gasworks::unreal_files
  PRIVATE gasworks::meshes $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> yaml-cpp::yaml-cpp)
