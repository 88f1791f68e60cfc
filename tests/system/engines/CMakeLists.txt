# These test what scripts/platform-tools has built for each platform, and skip what it has not.
if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

foreach(platform IN ITEMS Linux Windows Wasm Arm64)
  string(TOLOWER ${platform} name)
  gasworks_python_test(same_bits_${name} same_bits_test.py ARGUMENTS ${platform})
  set_property(TEST same_bits_${name} APPEND
               PROPERTY ENVIRONMENT GASWORKS_TEST_RECORDER=$<TARGET_FILE:same_bits_recorder>)
  if(NOT platform STREQUAL "Arm64")
    gasworks_python_test(sdk_${name}_folder shipped_test.py ARGUMENTS ${platform})
  endif()
  if(platform MATCHES "Linux|Windows")
    gasworks_python_test(sdk_${name}_transports transports_test.py ARGUMENTS ${platform})
  endif()
endforeach()

gasworks_python_test(four_clients four_clients_test.py)
# A client that is kept waiting for a core sends its inputs late, and is rightly corrected.
set_tests_properties(four_clients PROPERTIES RUN_SERIAL ON)
