find_package(PkgConfig REQUIRED)
pkg_check_modules(libpqxx REQUIRED IMPORTED_TARGET GLOBAL libpqxx>=6.4 libpq)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

gasworks_library(
  store
  PUBLIC gasworks::model
  PRIVATE gasworks::sim PkgConfig::libpqxx nlohmann_json::nlohmann_json Threads::Threads)

include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql)
gasworks_embed_files(
  gasworks_store
  HEADER server/store/migration_files.h
  NAMESPACE gasworks::store
  FUNCTION migration_files
  BASE ${PROJECT_SOURCE_DIR}/migrations
  FILES ${migrations})
