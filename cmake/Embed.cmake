# Compiles files into a target, so that the binary needs nothing beside it.
#
#   gasworks_embed_files(<target> HEADER <include path> NAMESPACE <namespace> FUNCTION <name>
#                        BASE <folder> FILES <absolute path>...)
#
# gives the target's own sources a header that declares, in that namespace,
#
#   struct EmbeddedFile { std::string_view name; std::string_view content; };
#   std::span<const EmbeddedFile> <name>();
#
# Names are relative to BASE and sorted. Files may be binary. Use it once for each namespace.

if(CMAKE_SCRIPT_MODE_FILE)
  set(arrays "")
  set(entries "")
  set(index 0)
  foreach(path IN LISTS FILES)
    file(RELATIVE_PATH name ${BASE} ${path})
    file(SIZE ${path} size)
    file(READ ${path} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND arrays "constexpr char kFile${index}[] = \"${bytes}\";\n")
    string(APPEND entries "    {\"${name}\", {kFile${index}, ${size}}},\n")
    math(EXPR index "${index} + 1")
  endforeach()
  file(WRITE ${OUTPUT}
       "#include \"${HEADER}\"\n\nnamespace ${NAMESPACE} {\nnamespace {\n${arrays}"
       "constexpr EmbeddedFile kFiles[] = {\n${entries}};\n}\n"
       "std::span<const EmbeddedFile> ${FUNCTION}() { return kFiles; }\n}\n")
  return()
endif()

include_guard(GLOBAL)

function(gasworks_embed_files target)
  cmake_parse_arguments(ARG "" "HEADER;NAMESPACE;FUNCTION;BASE" "FILES" ${ARGN})
  list(SORT ARG_FILES)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  set(source ${folder}/${ARG_FUNCTION}.cpp)
  file(CONFIGURE OUTPUT ${folder}/${ARG_HEADER} CONTENT [[
#pragma once

#include <span>
#include <string_view>

namespace ${ARG_NAMESPACE} {
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};
std::span<const EmbeddedFile> ${ARG_FUNCTION}();
}
]])
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DHEADER=${ARG_HEADER} -DNAMESPACE=${ARG_NAMESPACE}
            -DFUNCTION=${ARG_FUNCTION} -DBASE=${ARG_BASE} "-DFILES=${ARG_FILES}" -P
            ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${ARG_FILES} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${ARG_FUNCTION}"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  target_include_directories(${target} PRIVATE ${folder})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>)
endfunction()
