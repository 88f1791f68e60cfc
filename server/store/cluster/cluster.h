// A PostgreSQL cluster in a folder, reached only through a Unix socket in that folder.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/store/cluster/child_process.h"
#include "server/store/descriptor.h"

namespace gasworks::store {

// In the data folder:
//   lock          locked by the one server that uses the folder
//   postgres.log
//   postgres/     private to PostgreSQL's account, and locked by its processes; holds the socket
//     data/
// Failures throw DatabaseError.
class Cluster {
 public:
  explicit Cluster(const std::filesystem::path& data_dir);

  // Creates the cluster if need be, and returns once it accepts connections. It runs until stop()
  // or the end of the calling thread.
  void start();
  void stop() { postgres_.reset(); }
  bool is_running();

  pid_t process_id() const { return postgres_->id(); }
  std::string url(const std::string& database = "postgres") const;

 private:
  void create(const std::filesystem::path& programs, const Descriptor& lock);
  void remove_stale_lock_files() const;
  void await_ready();
  Launch launch(std::vector<std::string> arguments, const Descriptor& lock) const;
  std::string path_for_postgres(const std::string& name) const;
  std::string last_complaint() const;

  std::filesystem::path home_;
  std::filesystem::path log_path_;
  Descriptor server_lock_;
  Descriptor log_;
  Descriptor open_home_;
  std::optional<Account> account_;
  std::unique_ptr<ChildProcess> postgres_;
};

}  // namespace gasworks::store
