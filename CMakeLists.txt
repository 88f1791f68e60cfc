cmake_minimum_required(VERSION 3.25)
project(
  Gasworks
  VERSION 0.1.0
  DESCRIPTION "An authoritative game server with Unreal's ability system and no engine"
  LANGUAGES C CXX)

option(GASWORKS_BUILD_SERVER "Build the server and the gasworks binary, not only the client SDK" ON)
option(GASWORKS_BUILD_PLAYGROUND "Build the server's web page, which takes Node" ON)
option(GASWORKS_BUILD_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

# In dependency order: a folder may link, and so include, only what stands above it.
add_subdirectory(sim)
add_subdirectory(wire)
add_subdirectory(net)
add_subdirectory(client/cpp)
add_subdirectory(examples/cpp_client)
add_subdirectory(client/c)

if(GASWORKS_BUILD_SERVER)
  add_subdirectory(proto)
  add_subdirectory(nav)
  add_subdirectory(content/unreal)
  add_subdirectory(content/meshes)
  add_subdirectory(content)
  add_subdirectory(server/model)
  add_subdirectory(server/ops)
  add_subdirectory(server/store)
  add_subdirectory(server/match)
  add_subdirectory(server/replay)
  add_subdirectory(server/lobby)
  add_subdirectory(server/gateway)
  add_subdirectory(server/admin)
  add_subdirectory(server/playground)
  add_subdirectory(server/host)
  add_subdirectory(tools/scenario)
  add_subdirectory(loadtest/report)
  add_subdirectory(loadtest/bots)
  add_subdirectory(loadtest/run)
  add_subdirectory(loadtest/peers/floor)
  add_subdirectory(server/cli)
endif()

include(cmake/Install.cmake)
if(PROJECT_IS_TOP_LEVEL AND GASWORKS_BUILD_SERVER)
  include(deploy/deb/package.cmake)
endif()

if(GASWORKS_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

gasworks_enforce_layers()
