if(GASWORKS_BUILD_SERVER)
  gasworks_python_test(games games_test.py LABELS network)
endif()
