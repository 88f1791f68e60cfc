// Backends that grant from several threads, and retry each grant until it is acknowledged.
#pragma once

#include <array>
#include <atomic>
#include <cstdlib>
#include <thread>

#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {

inline int variable_or(const char* name, int fallback) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : fallback;
}

// Every grant is of a new ability, whose name is also its key. Threads share players.
class Granters {
 public:
  ~Granters() { stop(); }

  // With `give_up`, a thread stops at its first failure. The next start retries that grant.
  void start(const TestServer& server, bool give_up) {
    stop();
    stopping_ = false;
    for (std::size_t i = 0; i < done_.size(); ++i) {
      threads_.emplace_back([this, i, give_up, client = admin_of(server)] {
        while ((grant_next(client, i) || !give_up) && !stopping_) {
        }
      });
    }
  }

  void stop() {
    stopping_ = true;
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
  }

  // Settles the grants whose answer was lost, then holds the database against the answers.
  void expect_each_stored_once(const TestServer& server) {
    stop();
    for (std::size_t i = 0; i < done_.size(); ++i) {
      ASSERT_TRUE(eventually([&] { return grant_next(admin_of(server), i); }));
    }
    const auto ask = [&](const std::string& sql) {
      return std::stoi(run_sql(server.database_url(), sql));
    };
    for (std::size_t i = 0; i < done_.size(); ++i) {
      const std::string names = "(SELECT '" + std::to_string(i) + "/' || generate_series(0, " +
                                std::to_string(done_[i] - 1) + "))";
      EXPECT_EQ(ask("SELECT count(*) FROM gasworks.grants WHERE ability IN " + names), done_[i]);
      EXPECT_EQ(ask("SELECT count(*) FROM gasworks.audit WHERE ability IN " + names), done_[i]);
    }
  }

  // Of the grants that have just failed, how many were stored all the same.
  int stored_unacknowledged(const TestServer& server) const {
    return std::stoi(run_sql(server.database_url(), "SELECT count(*) FROM gasworks.grants")) -
           acknowledged;
  }

  std::atomic<int> acknowledged = 0;
  std::atomic<int> failed = 0;

 private:
  bool grant_next(const admin::Client& client, std::size_t thread) {
    const int number = done_[thread];
    const std::string name = std::to_string(thread) + "/" + std::to_string(number);
    v1::GrantAbilityRequest request = grant_of("buyer" + std::to_string(number / 50), name);
    request.set_idempotency_key(name);
    request.set_allow_unknown(true);
    try {
      // Applied a second time, it would find the ability there and report no change.
      EXPECT_TRUE(client.call<v1::GrantAbilityResponse>(request).changed()) << name;
    } catch (const admin::Failure& failure) {
      EXPECT_EQ(failure.code(), grpc::UNAVAILABLE) << failure.what();
      ++failed;
      return false;
    }
    ++done_[thread];
    ++acknowledged;
    return true;
  }

  std::array<int, 8> done_{};
  std::atomic<bool> stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace gasworks::test
