// One player's stream, with its queues and limits. A transport derives from it and moves the bytes.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "server/lobby/connection.h"
#include "server/net/gate.h"
#include "server/ops/rate_limit.h"

namespace gasworks::net {

class Session : public lobby::Connection, public std::enable_shared_from_this<Session> {
 public:
  explicit Session(Gate& gate);
  ~Session() override;

  bool receive(lobby::MessageBatch& batch) final;
  void send(std::string_view response) final;
  void close(v1::CloseReason reason, std::string_view message) final;
  void hang_up() final;
  void identify(const std::string& match_id, const std::string& player_id) final;

  void check_time(lobby::Clock::time_point now);

 protected:
  // The transport calls these, holding no lock of its own. The first says whether to read on.
  bool deliver(std::string_view message);
  // For what is not a request, yet costs like one.
  void count_control_frame();
  void on_input_ended();
  void refuse_oversized();
  void refuse_text();

  struct Output {
    std::optional<std::string> message;
    bool finished = false;  // There is no message, and never will be: end the stream.
  };
  // This one may be called under the transport's lock.
  Output take_output();

 private:
  // Stops the stream at once, whatever is unwritten.
  virtual void abort() = 0;

  void refuse_flood();

  Gate& gate_;

  std::mutex mutex_;
  ops::Log log_;
  ops::RateLimit message_rate_;
  lobby::MessageBatch inbox_;
  std::deque<std::string> outbox_;
  std::size_t outbox_bytes_ = 0;
  lobby::Clock::time_point heard_at_ = lobby::Clock::now();
  std::optional<lobby::Clock::time_point> closed_at_;
  bool asked_to_join_ = false;
  bool input_ended_ = false;
};

}  // namespace gasworks::net
