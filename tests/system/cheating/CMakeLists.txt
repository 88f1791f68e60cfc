if(GASWORKS_BUILD_SERVER)
  gasworks_python_test(modified_client modified_client_test.py LABELS network)
endif()
