# Lends a cross build this machine's header-only libraries. /usr/include itself would bring the wrong
# C library with it, so they are linked into a folder of their own.

set(lent ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${lent})
foreach(name IN ITEMS boost glm xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${lent}/${name} SYMBOLIC)
endforeach()
list(PREPEND CMAKE_INCLUDE_PATH ${lent})

# Has find_package(`package`) give `target`.
function(gasworks_lend_package package target)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${lent})
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake CONTENT "")
  file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config-version.cmake
       CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

gasworks_lend_package(boost Boost::headers)
gasworks_lend_package(glm glm::glm)
