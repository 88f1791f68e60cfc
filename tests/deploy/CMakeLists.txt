if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

# The system's own comes first, as it has the packages of scripts/packages.txt.
find_program(GASWORKS_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  string(REGEX REPLACE "(.*)_test" "deploy_\\1" name ${name})
  add_test(NAME ${name} COMMAND ${GASWORKS_SYSTEM_PYTHON} -B ${script}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(
    ${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600
                       ENVIRONMENT "GASWORKS_TEST_PROGRAM=$<TARGET_FILE:gasworks>")
endforeach()
