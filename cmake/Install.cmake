# Installs the program, and the libraries with their public headers as the CMake package Gasworks.
# The client's half stands alone, so that a game needs none of the server's dependencies.

include(CMakePackageConfigHelpers)

set(GASWORKS_PACKAGE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/Gasworks)
set(GASWORKS_HEADER_DIR ${CMAKE_INSTALL_INCLUDEDIR}/gasworks)

# Appends to `out` the libraries defined in or below `directory` whose folder matches `pattern`.
function(gasworks_find_libraries out directory pattern)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${directory})
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(folder MATCHES "${pattern}" AND type MATCHES "^(STATIC|SHARED)_LIBRARY$")
      list(APPEND ${out} ${target})
    endif()
  endforeach()
  get_directory_property(subdirectories DIRECTORY ${directory} SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    gasworks_find_libraries(${out} ${subdirectory} "${pattern}")
  endforeach()
  set(${out} ${${out}} PARENT_SCOPE)
endfunction()

# Installs the libraries of the folders that follow `half`.
function(gasworks_install_half half)
  list(JOIN ARGN "|" alternatives)
  set(libraries "")
  gasworks_find_libraries(libraries ${PROJECT_SOURCE_DIR} "^(${alternatives})(/|$)")
  install(TARGETS ${libraries} EXPORT Gasworks${half})
  install(EXPORT Gasworks${half} NAMESPACE gasworks:: DESTINATION ${GASWORKS_PACKAGE_DIR})
  set_property(GLOBAL APPEND PROPERTY GASWORKS_INSTALLED_TARGETS ${libraries})
endfunction()

gasworks_install_half(Client sim wire net/core net/client client)
file(GLOB sdk_headers CONFIGURE_DEPENDS client/cpp/*.h)
install(FILES ${sdk_headers} DESTINATION ${GASWORKS_HEADER_DIR}/client/cpp)
install(FILES client/c/gasworks.h DESTINATION ${GASWORKS_HEADER_DIR}/client/c)
# sim/extension.h includes most of the others.
install(DIRECTORY sim DESTINATION ${GASWORKS_HEADER_DIR} FILES_MATCHING PATTERN "*.h")
install(DIRECTORY proto/gasworks DESTINATION ${CMAKE_INSTALL_DATADIR}/gasworks/proto)

if(GASWORKS_BUILD_SERVER)
  gasworks_install_half(Server proto net/server nav content server tools loadtest)
  install(FILES server/cli/run.h DESTINATION ${GASWORKS_HEADER_DIR}/server/cli)
  install(TARGETS gasworks)
  set_property(GLOBAL APPEND PROPERTY GASWORKS_INSTALLED_TARGETS gasworks)
  install(FILES schema/pack.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/gasworks)
  install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/gasworks USE_SOURCE_PERMISSIONS
          PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)
endif()

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gasworks)

write_basic_package_version_file(GasworksConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/GasworksConfig.cmake ${PROJECT_BINARY_DIR}/GasworksConfigVersion.cmake
        DESTINATION ${GASWORKS_PACKAGE_DIR})
