if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()
find_package(OpenSSL REQUIRED)

gasworks_library(
  test_server
  PUBLIC gasworks::messages gasworks::test_postgres
  PRIVATE gRPC::grpc++ GTest::gtest OpenSSL::SSL)
add_dependencies(gasworks_test_server gasworks)
