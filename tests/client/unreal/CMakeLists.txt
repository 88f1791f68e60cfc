# The plugin's engine-free half, compiled as Unreal would. It needs only the C ABI's header.
set(portable ${PROJECT_SOURCE_DIR}/client/unreal/Source/GasworksUnreal/Private/Portable)
file(GLOB sources CONFIGURE_DEPENDS ${portable}/*.cpp)
add_library(unreal_portable OBJECT ${sources})
target_include_directories(unreal_portable PUBLIC ${portable} ${PROJECT_SOURCE_DIR}/client/c)
if(NOT MSVC)
  target_compile_options(unreal_portable PRIVATE -fno-exceptions -fno-rtti -Wundef)
endif()
gasworks_configure_target(unreal_portable)

gasworks_test(unreal_plugin LINK unreal_portable)
