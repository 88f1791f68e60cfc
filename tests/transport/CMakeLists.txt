if(GASWORKS_BUILD_SERVER)
  gasworks_python_test(transport transport_test.py LABELS network)
endif()
