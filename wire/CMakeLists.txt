find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_subdirectory(messages)

gasworks_library(wire PUBLIC gasworks::messages)
target_include_directories(gasworks_wire SYSTEM PUBLIC $<BUILD_INTERFACE:${XXHASH_INCLUDE_DIR}>)
