# The tests themselves are in client/web/test, beside the packages that they import.
if(TARGET gasworks AND GASWORKS_BUILD_PLAYGROUND)
  add_test(NAME web COMMAND ${GASWORKS_NPM} test --silent
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/client/web)
  set_tests_properties(web PROPERTIES TIMEOUT 600 PROCESSORS 2
                                      ENVIRONMENT GASWORKS_BINARY=$<TARGET_FILE:gasworks>)
endif()
