if(GASWORKS_BUILD_SERVER)
  gasworks_test(end_to_end LINK gasworks::test_server LABELS network)
endif()
