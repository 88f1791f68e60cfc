if(GASWORKS_BUILD_SERVER)
  gasworks_python_test(datagram_protocol protocol_test.py LABELS network)
  gasworks_python_test(datagram_networks networks_test.py LABELS network)
endif()
