find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

gasworks_library(wire PUBLIC gasworks::sim gasworks::proto)
target_include_directories(gasworks_wire SYSTEM PUBLIC $<BUILD_INTERFACE:${XXHASH_INCLUDE_DIR}>)
