// A real, temporary PostgreSQL that a test can break.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace gasworks::store {
class Cluster;
}

namespace gasworks::test {

// Making one takes a second or two, so share it and give each test a new_database(). It stops
// with the thread that last started it. Failures throw.
class TestPostgres {
 public:
  TestPostgres();
  TestPostgres(const TestPostgres&) = delete;
  TestPostgres& operator=(const TestPostgres&) = delete;
  ~TestPostgres();

  // URLs stay the same across restarts, and work in child processes.
  std::string url() const;
  std::string new_database();
  std::filesystem::path socket_folder() const { return folder_ / "postgres"; }

  void stop();     // A clean shutdown.
  void kill();     // SIGKILL for every process.
  void freeze();   // SIGSTOP for every process.
  void thaw();     // SIGCONT.
  void restart();  // From any state. Returns once connections are accepted.

 private:
  std::filesystem::path folder_;
  std::unique_ptr<store::Cluster> cluster_;
  int databases_ = 0;
};

// Runs SQL and returns the first value of its result, or "" if there is none.
std::string run_sql(const std::string& url, const std::string& sql);

// A new folder that only this user can enter. The caller removes it.
std::filesystem::path make_private_folder();

}  // namespace gasworks::test
