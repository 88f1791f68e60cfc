if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

# The system's own comes first, as it has the packages of scripts/packages.txt.
find_program(GASWORKS_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

add_test(
  NAME compatibility
  COMMAND ${GASWORKS_SYSTEM_PYTHON} tests/system/compatibility/surface.py $<TARGET_FILE:gasworks>
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(compatibility PROPERTIES TIMEOUT 300)
