if(GASWORKS_BUILD_SERVER)
  add_executable(bare_replay main.cpp)
  target_link_libraries(bare_replay PRIVATE gasworks::replay)
  target_compile_definitions(bare_replay
                             PRIVATE GASWORKS_BUILD="${CMAKE_CXX_COMPILER_ID} ${CMAKE_BUILD_TYPE}")
  set_target_properties(bare_replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  gasworks_configure_target(bare_replay)
endif()
