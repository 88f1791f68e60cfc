if(GASWORKS_BUILD_SERVER)
  gasworks_test(match LINK gasworks::test_match LABELS properties)
endif()
