# One program for every benchmark. Measure with the release preset: build/gasworks_benchmarks

find_package(benchmark REQUIRED CONFIG)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT sources)
  return()
endif()

add_executable(gasworks_benchmarks ${sources})
target_link_libraries(gasworks_benchmarks
  PRIVATE gasworks::client gasworks::test_allocations gasworks::test_match gasworks::test_workloads
          gasworks::test_levels gasworks::test_same_bits benchmark::benchmark_main)
set_target_properties(gasworks_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
gasworks_configure_target(gasworks_benchmarks)

# Only that each one still runs. No time is judged, and the largest sizes are left out.
add_test(NAME benchmarks_run COMMAND gasworks_benchmarks --benchmark_min_time=0.001
         "--benchmark_filter=-players:1000|hunters:4000|creatures:1000|matches:[0-9][0-9]|minutes:[0-9][0-9]"
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(benchmarks_run PROPERTIES FAIL_REGULAR_EXPRESSION "ERROR OCCURRED")
