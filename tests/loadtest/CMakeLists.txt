if(GASWORKS_BUILD_SERVER)
  find_package(nlohmann_json REQUIRED CONFIG)
  gasworks_test(loadtest LINK gasworks::test_admin
                nlohmann_json::nlohmann_json LABELS network)
  gasworks_python_test(loadtest_foreign_server foreign_server_test.py LABELS network)
endif()
