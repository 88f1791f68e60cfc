// One player's stream, with its queues and limits.
#include "server/net/session.h"

#include <utility>

#include "gasworks/v1/game.pb.h"

namespace gasworks::net {
namespace {

std::string in_milliseconds(std::chrono::milliseconds time) {
  return std::to_string(time.count()) + " ms";
}

}  // namespace

Session::Session(Gate& gate)
    : gate_(gate),
      log_(gate.log_),
      message_rate_(static_cast<double>(gate.limits().messages_per_second),
                    static_cast<double>(gate.limits().message_burst)) {
  gate_.count_sessions(1);
}

Session::~Session() { gate_.count_sessions(-1); }

bool Session::deliver(std::string_view message) {
  const ops::Limits& limits = gate_.limits();
  if (message.size() > limits.message_bytes) {
    refuse_oversized();
    return false;
  }
  const lobby::Clock::time_point now = lobby::Clock::now();
  std::unique_lock lock(mutex_);
  if (closed_at_) return false;
  heard_at_ = now;
  if (!message_rate_.allow(now) || inbox_.bytes() > limits.queued_input_bytes) {
    lock.unlock();
    refuse_flood();
    return false;
  }
  if (std::exchange(asked_to_join_, true)) {
    inbox_.push(message);
  } else {
    lock.unlock();
    gate_.on_first_message(shared_from_this(), message);
  }
  return true;
}

void Session::count_control_frame() {
  std::unique_lock lock(mutex_);
  if (message_rate_.allow(lobby::Clock::now())) return;
  lock.unlock();
  refuse_flood();
}

void Session::refuse_oversized() {
  close(v1::CLOSE_REASON_LIMIT_EXCEEDED,
        "a message is at most " + std::to_string(gate_.limits().message_bytes) + " bytes");
}

void Session::refuse_text() {
  close(v1::CLOSE_REASON_BAD_REQUEST, "messages are binary PlayRequests, not text");
}

void Session::refuse_flood() {
  close(v1::CLOSE_REASON_LIMIT_EXCEEDED,
        "the client sent over " + std::to_string(gate_.limits().messages_per_second) +
            " messages a second, or " + std::to_string(gate_.limits().queued_input_bytes) +
            " bytes in a tick");
}

// A client that has asked to join still gets its answer; the match then finds the input ended.
void Session::on_input_ended() {
  std::unique_lock lock(mutex_);
  input_ended_ = true;
  if (asked_to_join_) return;
  lock.unlock();
  hang_up();
}

bool Session::receive(lobby::MessageBatch& batch) {
  batch.clear();
  const std::lock_guard lock(mutex_);
  if (closed_at_) return false;
  std::swap(batch, inbox_);
  // The last requests get their tick, and its update, before the connection is given up.
  return !input_ended_ || batch.size() > 0;
}

void Session::send(std::string_view response) {
  std::unique_lock lock(mutex_);
  if (closed_at_) return;
  if (outbox_bytes_ > gate_.limits().queued_output_bytes) {
    outbox_.clear();
    outbox_bytes_ = 0;
    lock.unlock();
    return close(v1::CLOSE_REASON_TOO_SLOW, "the client does not read what it is sent");
  }
  outbox_bytes_ += outbox_.emplace_back(response).size();
}

void Session::close(v1::CloseReason reason, std::string_view message) {
  std::unique_lock lock(mutex_);
  if (closed_at_) return;
  closed_at_ = lobby::Clock::now();
  outbox_bytes_ += outbox_.emplace_back(match::encode_close(reason, message)).size();
  const ops::Log log = log_;
  lock.unlock();
  gate_.on_closed(log, reason, message);
  flush({});
}

void Session::hang_up() { close(v1::CLOSE_REASON_LEFT, "the client ended its stream"); }

void Session::identify(const std::string& match_id, const std::string& player_id) {
  const std::lock_guard lock(mutex_);
  log_ = log_.with_match(match_id).with_player(player_id);
}

void Session::check_time(lobby::Clock::time_point now) {
  const ops::Limits& limits = gate_.limits();
  std::unique_lock lock(mutex_);
  const std::optional<lobby::Clock::time_point> closed_at = closed_at_;
  const lobby::Clock::duration silence = now - heard_at_;
  const bool asked_to_join = asked_to_join_;
  lock.unlock();

  if (closed_at) {
    if (now - *closed_at > limits.linger) abort();
  } else if (!asked_to_join && silence > limits.time_to_join) {
    close(v1::CLOSE_REASON_TIMEOUT, "no Join came within " + in_milliseconds(limits.time_to_join));
  } else if (asked_to_join && silence > limits.idle) {
    close(v1::CLOSE_REASON_TIMEOUT, "the client was silent for " + in_milliseconds(limits.idle));
  }
}

Session::Output Session::take_output() {
  const std::lock_guard lock(mutex_);
  if (outbox_.empty()) return {.finished = closed_at_.has_value()};
  Output output{.message = std::move(outbox_.front())};
  outbox_.pop_front();
  outbox_bytes_ -= output.message->size();
  return output;
}

}  // namespace gasworks::net
