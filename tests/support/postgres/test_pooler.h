// A real pgbouncer on loopback, in front of a TestPostgres.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "tests/support/postgres/test_postgres.h"

namespace gasworks::store {
class ChildProcess;
}

namespace gasworks::test {

// `settings` are lines of pgbouncer.ini, such as "pool_mode = session". It stops with the thread
// that last started it. Failures throw.
class TestPooler {
 public:
  TestPooler(const TestPostgres& postgres, const std::string& settings);
  TestPooler(const TestPooler&) = delete;
  TestPooler& operator=(const TestPooler&) = delete;
  ~TestPooler();

  // The way through the pooler to the database with this URL. It stays the same across restarts.
  std::string url_for(const std::string& direct_url) const;
  const std::string& password() const { return password_; }

  // Drops every connection, and returns once new ones are accepted.
  void restart(const std::string& settings);

 private:
  void stop();

  std::filesystem::path folder_;
  int port_;
  std::string password_;
  std::unique_ptr<store::ChildProcess> process_;
};

}  // namespace gasworks::test
