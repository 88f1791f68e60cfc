if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_python_test(csharp_mono mono_test.py)
gasworks_python_test(csharp_dotnet dotnet_test.py)
gasworks_python_test(unity_package package_test.py)
set_property(
  TEST csharp_mono csharp_dotnet unity_package
  APPEND
  PROPERTY ENVIRONMENT GASWORKS_TEST_LIBRARY=$<TARGET_FILE:gasworks_c>)
