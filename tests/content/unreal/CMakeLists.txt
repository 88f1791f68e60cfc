find_package(nlohmann_json 3.11 REQUIRED)

gasworks_test(unreal_files LINK gasworks::unreal_files nlohmann_json::nlohmann_json)
