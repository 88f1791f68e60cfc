# The addon's GDExtension. It is a project of its own, so it can see nothing of Gasworks but the
# header and the library that a game is given.
cmake_minimum_required(VERSION 3.25)
project(GasworksGodot LANGUAGES CXX)

set(GASWORKS_SDK "" CACHE PATH "A folder that scripts/build-sdk made")
set(GODOT_HEADERS "" CACHE PATH "Where `godot --dump-gdextension-interface` was run")

find_path(GASWORKS_INCLUDE gasworks.h PATHS ${GASWORKS_SDK} PATH_SUFFIXES include
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_library(GASWORKS_LIBRARY gasworks_client PATHS ${GASWORKS_SDK} PATH_SUFFIXES lib bin
             NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gasworks_godot MODULE ${sources})
target_compile_features(gasworks_godot PRIVATE cxx_std_20)
target_include_directories(gasworks_godot SYSTEM PRIVATE ${GASWORKS_INCLUDE} ${GODOT_HEADERS})
target_link_libraries(gasworks_godot PRIVATE ${GASWORKS_LIBRARY})
set_target_properties(
  gasworks_godot
  PROPERTIES CXX_VISIBILITY_PRESET hidden
             VISIBILITY_INLINES_HIDDEN ON
             BUILD_WITH_INSTALL_RPATH ON
             INSTALL_RPATH $ORIGIN)

if(WIN32)
  set_target_properties(gasworks_godot PROPERTIES PREFIX "")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(gasworks_godot PRIVATE -Wall -Wextra -Wshadow -Werror -fno-exceptions
                                                -fno-rtti -ffunction-sections)
  # A player's machine may lack this compiler's runtime, and the engine has a copy of its own.
  target_link_options(gasworks_godot PRIVATE -s -static-libgcc -static-libstdc++
                      LINKER:--gc-sections)
  if(WIN32)
    target_link_options(gasworks_godot PRIVATE -static)
  else()
    target_link_options(gasworks_godot PRIVATE
                        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  endif()
endif()
