if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

find_program(GASWORKS_SYSTEM_PYTHON python3 HINTS /usr/bin REQUIRED)

set(environment PYTHONPATH=${PROJECT_SOURCE_DIR}/loadtest
                GASWORKS_TEST_BUILD_DIR=${PROJECT_BINARY_DIR})
foreach(name arithmetic commands)
  add_test(NAME measuring_${name} COMMAND ${GASWORKS_SYSTEM_PYTHON} -B
                                          tests/system/measuring/${name}_test.py
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(measuring_${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()
