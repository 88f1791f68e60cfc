// A database of its own for each test, and the store's calls made blocking.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "server/store/store.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::store {

using std::chrono::milliseconds;
using test::run_sql;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline constexpr std::chrono::seconds kLongTime{60};

inline bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kLongTime;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(milliseconds{5});
  }
  return true;
}

template <typename T>
Reply<T> reply_to(std::future<Result<T>>& future) {
  auto promise = std::make_shared<std::promise<Result<T>>>();
  future = promise->get_future();
  return [promise](Result<T> result) { promise->set_value(std::move(result)); };
}

template <typename Request, typename T>
Result<T> ask(Store& store, void (Store::*call)(Request, Reply<T>),
              std::type_identity_t<Request> request) {
  std::future<Result<T>> future;
  (store.*call)(std::move(request), reply_to(future));
  return future.get();
}

template <typename T>
T value_of(Result<T> result) {
  if (!result.ok()) throw std::runtime_error(result.error().message);
  return std::move(result.value());
}

inline GrantChange granting(std::string ability, int level = 1, std::string input = "") {
  return {GrantAction::kGrant, {std::move(ability), level, std::move(input)}};
}

inline GrantChange revoking(std::string ability) {
  return {GrantAction::kRevoke, {std::move(ability)}};
}

inline GrantReceipt change(Store& store, GrantRequest request) {
  return value_of(ask(store, &Store::change_grant, std::move(request))).receipt;
}

inline Joined join(Store& store, JoinRequest request) {
  return value_of(ask(store, &Store::acquire, std::move(request)));
}

inline Profile stored(Store& store, const std::string& player) {
  return value_of(ask(store, &Store::show, player)).profile;
}

inline PlayerState with_gold(double amount) { return {.attributes = {{"Gold", amount}}}; }

// As an actor in a slot of its own.
inline Share share_of(const Lease& lease, PlayerState changes = {}) {
  return {lease, std::move(changes), {}, {.slot = static_cast<std::uint32_t>(lease.epoch)}};
}

inline void save(Store& store, const Lease& lease, PlayerState changes, MatchKey match = {}) {
  store.save(match, {{{share_of(lease, std::move(changes))}}});
}

inline void record(Store& store, const Lease& lease, PlayedGrant grant, MatchKey match = {}) {
  Share share = share_of(lease);
  share.grants.push_back(std::move(grant));
  store.save(match, {{{std::move(share)}}});
}

inline std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "no error";
}

// Stands where a match would, and remembers what it was told.
class Holder {
 public:
  JoinRequest request(std::string player) {
    return {.player = std::move(player),
            .on_grants =
                [this](GrantList list) {
                  const std::lock_guard lock(mutex_);
                  latest_ = std::move(list);
                },
            .on_handover = [this] { asked_to_hand_over = true; },
            .on_lost = [this] { lost = true; }};
  }

  GrantList latest() {
    const std::lock_guard lock(mutex_);
    return latest_;
  }

  std::atomic<bool> asked_to_hand_over = false;
  std::atomic<bool> lost = false;

 private:
  std::mutex mutex_;
  GrantList latest_;
};

class StoreTest : public testing::Test {
 protected:
  static test::TestPostgres& postgres() {
    static test::TestPostgres shared;
    return shared;
  }

  // Nothing times out by itself, however busy the machine is.
  StoreOptions options_{.url = postgres().new_database(),
                        .timeout = kLongTime,
                        .handover_wait = kLongTime,
                        .save_interval = milliseconds{20},
                        .close_timeout = kLongTime};
  Holder holder_;
};

}  // namespace gasworks::store
