# libgasworks_client: the SDK and both transports in one shared library, behind gasworks.h.

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gasworks_c SHARED ${sources})
add_library(gasworks::c ALIAS gasworks_c)
target_link_libraries(gasworks_c PRIVATE gasworks::client_grpc gasworks::client_net gasworks::client_websocket)
target_compile_definitions(gasworks_c PRIVATE GASWORKS_BUILDING_LIBRARY
                                              GASWORKS_VERSION="${PROJECT_VERSION}")
gasworks_configure_target(gasworks_c)
target_include_directories(
  gasworks_c INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>
                       $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gasworks/client/c>)
# The ABI only ever grows, so the file's name has no version. Its import library must not take the
# static SDK's name.
set_target_properties(
  gasworks_c
  PROPERTIES OUTPUT_NAME gasworks_client
             ARCHIVE_OUTPUT_NAME gasworks_c
             EXPORT_NAME c
             LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Hidden visibility leaves out templates of the standard library and whatever was linked statically.
if(APPLE)
  target_link_options(gasworks_c PRIVATE "LINKER:-exported_symbol,_gasworks_*")
elseif(NOT WIN32)
  target_link_options(gasworks_c PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  # A name's lookup and protobuf's registry outlive a client, so an editor must not unload the code.
  target_link_options(gasworks_c PRIVATE LINKER:-z,nodelete)
  set_target_properties(gasworks_c PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
