// A real, temporary PostgreSQL that a test can break.
#include "tests/support/postgres/test_postgres.h"

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "server/store/cluster/cluster.h"
#include "server/store/database/connection.h"

namespace gasworks::test {
namespace {

struct ProcessStatus {
  char state = 'X';
  pid_t parent = 0;
};

ProcessStatus status_of(const std::filesystem::path& folder) {
  std::ifstream file(folder / "stat");
  std::string line;
  std::getline(file, line);
  ProcessStatus status;
  std::istringstream(line.substr(line.rfind(')') + 1)) >> status.state >> status.parent;
  return status;
}

// Each of PostgreSQL's processes leads its own group. Their parent is stopped first, so that it
// neither adds to them nor frees an id for reuse meanwhile.
void signal_every_process(store::Cluster& cluster, int signal) {
  if (!cluster.is_running()) return;
  const pid_t postmaster = cluster.process_id();
  ::kill(postmaster, SIGSTOP);
  const std::string halted = "TtZX";
  while (halted.find(status_of("/proc/" + std::to_string(postmaster)).state) == std::string::npos) {
    std::this_thread::yield();
  }
  for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
    const pid_t id = std::atoi(entry.path().filename().c_str());
    if (id > 0 && status_of(entry).parent == postmaster) ::kill(id, signal);
  }
  ::kill(postmaster, signal);
}

}  // namespace

TestPostgres::TestPostgres()
    : folder_(make_private_folder()), cluster_(std::make_unique<store::Cluster>(folder_)) {
  cluster_->start();
}

TestPostgres::~TestPostgres() {
  stop();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string TestPostgres::url() const { return cluster_->url(); }

std::string TestPostgres::new_database() {
  const std::string name = "test" + std::to_string(++databases_);
  run_sql(url(), "CREATE DATABASE " + name);
  return cluster_->url(name);
}

void TestPostgres::stop() {
  thaw();
  cluster_->stop();
}

void TestPostgres::kill() {
  signal_every_process(*cluster_, SIGKILL);
  cluster_->stop();
}

void TestPostgres::freeze() { signal_every_process(*cluster_, SIGSTOP); }

void TestPostgres::thaw() { signal_every_process(*cluster_, SIGCONT); }

void TestPostgres::restart() {
  stop();
  cluster_->start();
}

std::string run_sql(const std::string& url, const std::string& sql) {
  return store::Connection(url, std::chrono::seconds{60}).run(sql);
}

std::filesystem::path make_private_folder() {
  std::string path = std::filesystem::temp_directory_path() / "gasworks-XXXXXX";
  if (::mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot create " + path);
  return path;
}

}  // namespace gasworks::test
