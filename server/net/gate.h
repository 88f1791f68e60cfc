// What every player's connection passes, whatever its transport: the count, the clock, the token.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "server/lobby/lobby.h"
#include "server/lobby/match_metrics.h"
#include "server/net/token.h"
#include "server/ops/rate_limit.h"

namespace gasworks::net {

class Session;

struct TokenPolicy {
  std::vector<TokenKey> keys;  // With none, anybody may join as anybody.
  std::string audience{kDefaultAudience};
};

// Any thread may call. It must outlive every session.
class Gate final : public lobby::Polled {
 public:
  Gate(lobby::Lobby& lobby, const ops::Limits& limits, TokenPolicy tokens, ops::Metrics& metrics,
       ops::Log log);

  // Watches a new session from now on, or closes it if there are too many.
  void enter(const std::shared_ptr<Session>& session);
  // Returns whether they differ from the old ones.
  bool set_keys(const std::vector<TokenKey>& keys);
  void close_all();
  std::size_t session_count() const { return session_count_; }
  const ops::Limits& limits() const { return limits_; }

  // Holds the sessions to their time limits.
  void before_ticks() override;

 private:
  friend class Session;

  void on_first_message(const std::shared_ptr<Session>& session, std::string_view message);
  // Writes the token's claims over the client's, or says what is wrong with it.
  std::optional<TokenRefusal> authenticate(v1::Join& join);
  void on_closed(const ops::Log& log, v1::CloseReason reason, std::string_view message);
  void count_sessions(int change);
  std::vector<std::shared_ptr<Session>> live_sessions();

  lobby::Lobby& lobby_;
  const ops::Limits limits_;
  const ops::Log log_;
  const ops::Gauge connections_;
  const lobby::CountersByName closes_;
  std::atomic<std::size_t> session_count_ = 0;
  std::atomic<lobby::Clock::time_point> next_sweep_;

  std::mutex mutex_;
  TokenPolicy tokens_;
  std::vector<std::weak_ptr<Session>> sessions_;
  ops::RateLimit log_rate_;
};

}  // namespace gasworks::net
