# A program of its own, as it replaces operator new.
if(GASWORKS_BUILD_SERVER)
  gasworks_test(match_allocations LINK gasworks::test_allocations gasworks::test_match)
endif()
