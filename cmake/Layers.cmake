# A target may include only its own folder and those of the targets that it links, and a library may
# link only what is defined before it. So no include points up.

# Says that the headers whose paths begin with `prefix` are `target`'s.
function(gasworks_own_headers target prefix)
  set_property(GLOBAL APPEND PROPERTY GASWORKS_HEADER_OWNERS "${prefix}=${target}")
endfunction()

# Has the build check the includes of this folder's sources against `target`'s links.
function(gasworks_declare_layer target)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  get_property(owners GLOBAL PROPERTY GASWORKS_HEADER_OWNERS)
  # A program that stands beside a library has no headers of its own.
  if(NOT ";${owners}" MATCHES ";${folder}/=")
    gasworks_own_headers(${target} ${folder}/)
  endif()
  set_property(GLOBAL APPEND PROPERTY GASWORKS_LAYERS ${target})
endfunction()

# Appends to `out` the project's targets that `property` names, and those that they pass on.
function(gasworks_gather_links out target property)
  get_target_property(links ${target} ${property})
  foreach(link IN LISTS links)
    if(NOT link MATCHES "^(\\$<BUILD_INTERFACE:)?gasworks::([a-z_0-9]+)")
      continue()
    endif()
    set(linked gasworks_${CMAKE_MATCH_2})
    if(NOT linked IN_LIST ${out})
      list(APPEND ${out} ${linked})
      gasworks_gather_links(${out} ${linked} INTERFACE_LINK_LIBRARIES)
    endif()
  endforeach()
  set(${out} ${${out}} PARENT_SCOPE)
endfunction()

# Makes the target `name`, which fails if `folder` includes a header that is not of `visible`.
function(gasworks_check_includes name folder visible)
  set(directory ${PROJECT_SOURCE_DIR}/${folder})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${directory}/*.h ${directory}/*.cpp ${directory}/*.c)
  list(FILTER files EXCLUDE REGEX "/node_modules/")
  set(stamp ${PROJECT_BINARY_DIR}/layers/${name})
  set(owners ${PROJECT_BINARY_DIR}/layers/owners.txt)
  set(script ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
  add_custom_command(
    OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DFOLDER=${folder} -DVISIBLE=${visible}
            -DOWNERS=${owners} -DSTAMP=${stamp} -P ${script}
    DEPENDS ${files} ${owners} ${script}
    COMMENT "Checking the includes of ${folder}"
    VERBATIM)
  add_custom_target(${name} DEPENDS ${stamp})
endfunction()

# Call it last. It also writes layers/layers.txt, with a line for each folder: its first target, its
# path, and the targets whose headers it may include.
function(gasworks_enforce_layers)
  get_property(layers GLOBAL PROPERTY GASWORKS_LAYERS)
  get_property(owners GLOBAL PROPERTY GASWORKS_HEADER_OWNERS)
  list(JOIN owners "\n" owners)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/layers/owners.txt CONTENT "${owners}\n")

  set(above ${layers})
  foreach(target IN LISTS layers)
    get_target_property(directory ${target} SOURCE_DIR)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${directory})
    set(reached "")
    gasworks_gather_links(reached ${target} LINK_LIBRARIES)
    gasworks_gather_links(reached ${target} INTERFACE_LINK_LIBRARIES)
    foreach(link IN LISTS reached)
      if(link IN_LIST above AND NOT folder MATCHES "^tests/")
        message(FATAL_ERROR "${folder} links ${link}, which is not a layer below it")
      endif()
    endforeach()
    list(REMOVE_ITEM above ${target})
    list(APPEND folders ${folder})
    list(APPEND targets_of_${folder} ${target})
    list(APPEND visible_to_${folder} ${reached})
  endforeach()

  list(REMOVE_DUPLICATES folders)
  foreach(folder IN LISTS folders)
    list(GET targets_of_${folder} 0 first)
    list(JOIN visible_to_${folder} "," visible)
    string(APPEND table "${first} ${folder} ${visible}\n")
    gasworks_check_includes(${first}_includes ${folder} "${visible}")
    foreach(target IN LISTS targets_of_${folder})
      add_dependencies(${target} ${first}_includes)
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/layers/layers.txt CONTENT "${table}")
endfunction()
