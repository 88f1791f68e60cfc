# A program that links sanitized libraries would need their flags too.
if(NOT GASWORKS_BUILD_SERVER OR GASWORKS_SANITIZE)
  return()
endif()

set(command ${CMAKE_COMMAND} -DBUILD_DIR=${PROJECT_BINARY_DIR} -DCOMPILER=${CMAKE_CXX_COMPILER}
            -DGENERATOR=${CMAKE_GENERATOR} -P ${CMAKE_CURRENT_SOURCE_DIR}/build_extension.cmake)
add_test(NAME package COMMAND ${command})
set_tests_properties(package PROPERTIES TIMEOUT 900)

# The same test, after building only what it installs.
add_custom_target(package_test COMMAND ${command} VERBATIM)
get_property(installed GLOBAL PROPERTY GASWORKS_INSTALLED_TARGETS)
add_dependencies(package_test ${installed})
