if(GASWORKS_BUILD_SERVER)
  gasworks_test(packets LINK gasworks::bots gasworks::test_match LABELS properties)
endif()
