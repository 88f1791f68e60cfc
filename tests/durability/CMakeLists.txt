if(NOT GASWORKS_BUILD_SERVER)
  return()
endif()

gasworks_test(durability LINK gasworks::admin_client gasworks::client_grpc gasworks::test_postgres
                              gasworks::test_server LABELS network)
