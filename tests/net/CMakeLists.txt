if(GASWORKS_BUILD_SERVER)
  gasworks_test(net LINK gasworks::net_client gasworks::net_server gasworks::test_server
                LABELS network)
endif()
