if(GASWORKS_BUILD_SERVER)
  gasworks_test(replay LINK gasworks::replay gasworks::replay_proto gasworks::test_match
                            gasworks::test_server)
endif()
