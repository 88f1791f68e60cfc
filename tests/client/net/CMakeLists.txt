if(GASWORKS_BUILD_SERVER)
  gasworks_test(client_net LINK gasworks::client_grpc gasworks::client_net gasworks::test_server
                LABELS network)
endif()
