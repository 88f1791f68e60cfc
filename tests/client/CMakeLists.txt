if(GASWORKS_BUILD_SERVER)
  gasworks_test(client LINK gasworks::client_grpc gasworks::test_match gasworks::test_server
                LABELS network)
  add_dependencies(client_test gasworks_example_client)
endif()
