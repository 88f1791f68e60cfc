if(GASWORKS_BUILD_SERVER)
  gasworks_test(wire LINK gasworks::proto gasworks::test_match LABELS properties)
endif()
