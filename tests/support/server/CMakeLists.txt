if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()
find_package(OpenSSL REQUIRED)

gasworks_library(
  test_server
  PUBLIC gasworks::proto gasworks::test_postgres
  PRIVATE gRPC::grpc++ GTest::gtest OpenSSL::SSL)
add_dependencies(gasworks_test_server gasworks)
# Apart, so that a test of libgasworks_client does not register the protocol's messages twice.
set_source_files_properties(test_player.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
