if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

# The engine-free half of each of the plugin's modules, compiled as Unreal would.
set(modules ${PROJECT_SOURCE_DIR}/client/unreal/Source)
file(GLOB sources CONFIGURE_DEPENDS ${modules}/*/Private/Portable/*.cpp)
add_library(unreal_portable OBJECT ${sources})
target_include_directories(unreal_portable PUBLIC ${modules}/GasworksUnreal/Private/Portable
                                                  ${modules}/GasworksEditor/Private/Portable)
target_link_libraries(unreal_portable PUBLIC gasworks::c)
if(NOT MSVC)
  target_compile_options(unreal_portable PRIVATE -fno-exceptions -fno-rtti -Wundef)
endif()
gasworks_configure_target(unreal_portable)

gasworks_test(unreal_plugin LINK unreal_portable gasworks::c gasworks::test_server)
