# Installs Gasworks, moves the installation, and builds and runs the extension example from it.

set(work ${BUILD_DIR}/tests/system/package/work)
set(example ${work}/moved/share/gasworks/examples/extension)

# Runs a command, which must end with `code` and print something that matches `pattern`.
function(expect code pattern)
  execute_process(COMMAND ${ARGN} RESULT_VARIABLE result OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT result EQUAL code OR NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "${ARGN}\nended with ${result}; expected ${code} and \"${pattern}\":\n${output}")
  endif()
endfunction()

file(REMOVE_RECURSE ${work})
expect(0 "GasworksConfig" ${CMAKE_COMMAND} --install ${BUILD_DIR} --prefix ${work}/installed)
file(RENAME ${work}/installed ${work}/moved)

set(configure ${CMAKE_COMMAND} -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER}
              -DCMAKE_PREFIX_PATH=${work}/moved)
expect(0 "Build files" ${configure} -S ${example} -B ${work}/studio -DCMAKE_UNITY_BUILD=ON)
expect(0 "studio_server" ${CMAKE_COMMAND} --build ${work}/studio)

set(studio ${work}/studio/studio_server)
expect(0 "^ok: 1 ability" ${studio} check --strict ${example})
expect(0 "2 passed" ${studio} simulate --sync-test ${example}/rescue.scenario.yaml)
expect(0 "2 passed" ${studio} simulate --latency 100 ${example}/rescue.scenario.yaml)
expect(0 "\"dispel\".*\"weakest\"|\"weakest\".*\"dispel\"" ${studio} check --schema)
expect(2 "unknown step \"dispel\"" ${work}/moved/bin/gasworks check ${example})

# The SDK alone is found where a library of the server's is not.
file(WRITE ${work}/game/CMakeLists.txt [[
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C CXX)
find_package(Gasworks REQUIRED COMPONENTS client)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE gasworks::client_grpc)
]])
file(WRITE ${work}/game/main.cpp [[
#include "client/cpp/client.h"
#include "client/cpp/grpc_transport.h"
int main() { gasworks::client::make_grpc_transport({}); }
]])
expect(0 "Build files" ${configure} -S ${work}/game -B ${work}/game/build
       -DCMAKE_DISABLE_FIND_PACKAGE_yaml-cpp=ON -DCMAKE_DISABLE_FIND_PACKAGE_gRPC=ON)
expect(0 "game" ${CMAKE_COMMAND} --build ${work}/game/build)

file(REMOVE_RECURSE ${work})
