if(GASWORKS_BUILD_SERVER)
  gasworks_test(lobby LINK gasworks::content gasworks::lobby gasworks::test_match gasworks::test_server
                           gasworks::test_workloads LABELS network)
endif()
