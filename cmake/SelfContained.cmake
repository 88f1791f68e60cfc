# For a library that a game ships: all that it needs is inside it, and nothing that it does not.

if(GASWORKS_BUILD_SERVER OR GASWORKS_BUILD_TESTS)
  message(FATAL_ERROR "GASWORKS_SELF_CONTAINED needs GASWORKS_BUILD_SERVER and GASWORKS_BUILD_TESTS off")
endif()

set(CMAKE_C_VISIBILITY_PRESET hidden)
if(MSVC)
  set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
else()
  add_compile_options(-ffunction-sections -fdata-sections
                      "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  if(APPLE)
    add_link_options(LINKER:-dead_strip)
  else()
    add_link_options(LINKER:--gc-sections $<$<CONFIG:Release>:-s>)
  endif()
endif()
if(MINGW)
  add_link_options(-static LINKER:--no-insert-timestamp)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_link_options(-static-libstdc++ -static-libgcc LINKER:-z,defs,-z,relro,-z,now)
endif()

if(NOT GASWORKS_OWN_SOCKETS_ONLY)
  add_subdirectory(cmake/third_party)
endif()
