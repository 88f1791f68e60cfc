# Debian's Recast has no package file.
foreach(library IN ITEMS Recast Detour)
  find_library(GASWORKS_${library}_LIBRARY ${library} REQUIRED)
endforeach()
find_path(GASWORKS_RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)

gasworks_library(nav PUBLIC gasworks::sim PRIVATE ${GASWORKS_Recast_LIBRARY} ${GASWORKS_Detour_LIBRARY})
target_include_directories(gasworks_nav SYSTEM PRIVATE ${GASWORKS_RECAST_INCLUDE_DIR})
