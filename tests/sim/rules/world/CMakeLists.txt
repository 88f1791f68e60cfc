if(TARGET gasworks::content)
  gasworks_test(world LINK gasworks::test_workloads)
endif()
