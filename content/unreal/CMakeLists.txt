find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(nlohmann_json 3.11 REQUIRED)

gasworks_library(unreal_files PRIVATE gasworks::sim ICU::i18n ICU::uc
                                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
