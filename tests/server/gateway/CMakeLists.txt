if(GASWORKS_BUILD_SERVER)
  gasworks_test(gateway LINK gasworks::gateway gasworks::test_server LABELS network)
endif()
