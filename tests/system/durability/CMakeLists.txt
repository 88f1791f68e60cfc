if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_test(durability LINK gasworks::client_grpc gasworks::test_admin LABELS network)
