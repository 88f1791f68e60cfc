if(GASWORKS_BUILD_SERVER)
  gasworks_test(net LINK gasworks::net gasworks::test_server LABELS network)
endif()
