find_package(draco REQUIRED CONFIG)
find_package(meshoptimizer REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)

gasworks_test(meshes LINK gasworks::meshes draco::draco meshoptimizer::meshoptimizer
                          nlohmann_json::nlohmann_json)
