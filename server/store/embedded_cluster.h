// The private PostgreSQL of a server that was given no database.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "server/store/log.h"

namespace gasworks::store {

// Runs from construction to destruction, and is started again if it crashes. It ignores the
// terminal's signals and stops by itself if this process dies. Destroy it after the Store.
class EmbeddedCluster {
 public:
  // Creates the folder and the cluster if need be, and returns once it accepts connections.
  // Throws DatabaseError, as when another server is using the folder.
  explicit EmbeddedCluster(const std::filesystem::path& data_dir, LogSink log = {});
  EmbeddedCluster(const EmbeddedCluster&) = delete;
  EmbeddedCluster& operator=(const EmbeddedCluster&) = delete;
  ~EmbeddedCluster();

  // For StoreOptions::url, migrate() or psql. It holds no secret.
  const std::string& url() const;

 private:
  class Supervisor;
  std::unique_ptr<Supervisor> supervisor_;
};

}  // namespace gasworks::store
