# These need only the core, so that every platform can build them.
gasworks_header_library(test_same_bits gasworks::client gasworks::wire)

add_executable(same_bits play.cpp)
target_link_libraries(same_bits PRIVATE gasworks::wire)
add_executable(rollback_timer rollback.cpp)
target_link_libraries(rollback_timer PRIVATE gasworks::test_same_bits)
gasworks_configure_target(same_bits)
gasworks_configure_target(rollback_timer)

if(GASWORKS_BUILD_SERVER)
  add_executable(same_bits_recorder record.cpp)
  target_link_libraries(same_bits_recorder PRIVATE gasworks::content gasworks::test_levels
                                                   gasworks::wire)
  gasworks_configure_target(same_bits_recorder)
endif()
