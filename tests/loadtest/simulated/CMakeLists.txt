# One thread and no socket, so not a network suite.
if(GASWORKS_BUILD_SERVER)
  gasworks_test(loadtest_simulated LINK gasworks::loadtest gasworks::test_match)
endif()
