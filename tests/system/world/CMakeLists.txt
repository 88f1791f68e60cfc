if(GASWORKS_BUILD_SERVER)
  gasworks_test(living_world LINK gasworks::meshes gasworks::test_levels gasworks::test_match)
endif()
