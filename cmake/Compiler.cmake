# How everything is compiled and linked.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Nobody has yet seen what MSVC warns of.
string(COMPARE NOTEQUAL "${CMAKE_CXX_COMPILER_ID}" MSVC warnings_are_known)
option(GASWORKS_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" ${warnings_are_known})
set(GASWORKS_SANITIZE "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

# Parsing gRPC, Boost and GoogleTest headers is most of the build, so sources share the work.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several sources as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources in one unity file")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
                                  CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS _WIN32_WINNT=0x0A00)
endif()

if(MSVC)
  set(GASWORKS_WARNING_FLAGS /W4)
  add_compile_options(/fp:strict /utf-8 /bigobj /Zc:__cplusplus)
else()
  set(GASWORKS_WARNING_FLAGS -Wall -Wextra -Wpedantic -Wshadow $<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor>
                             -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
    # GCC's optimiser cannot see that a small_vector past its inline capacity is on the heap.
    list(APPEND GASWORKS_WARNING_FLAGS -Wno-stringop-overread -Wno-stringop-overflow)
  endif()
  # Client and server must round alike, so no fused multiply-add.
  add_compile_options(-ffp-contract=off -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()

if(GASWORKS_SANITIZE)
  add_compile_options(-fsanitize=${GASWORKS_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GASWORKS_SANITIZE})
  # GCC warns of each fence in Boost.Asio, which ThreadSanitizer does not model.
  if(GASWORKS_SANITIZE STREQUAL "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-tsan)
  endif()
endif()

# mold keeps the imports of code that it has dropped, so a shipped library would need a later glibc.
find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GASWORKS_SELF_CONTAINED)
  add_link_options(-fuse-ld=mold)
endif()
