// The calls on one connection, and the bounds on its strangers.
#include "net/server/grpc/call_table.h"

#include <algorithm>

#include "net/server/socket.h"

namespace gasworks::net {

void CallTable::open(std::int32_t id) { calls_.try_emplace(id, socket_, http2_, id, tally_); }

void CallTable::close(std::int32_t id) {
  if (calls_.erase(id) > 0) last_ending_ = Clock::now();
}

void CallTable::end_input(InputEnd cause) {
  for (auto& [id, call] : calls_) call.end_input(cause);
}

void CallTable::evict_strangers() {
  for (auto& [id, call] : calls_) {
    if (call.is_loitering()) call.evict();
  }
}

void CallTable::settle() {
  if (!tally_.unsettled) return;
  bound_strangers();
  // Without waiting for the reset to be written, which a client that does not read can put off.
  if (std::erase_if(calls_, [](const auto& entry) { return entry.second.is_reset(); }) > 0) {
    last_ending_ = Clock::now();
  }
  tally_.unsettled = false;
}

void CallTable::check_time(Clock::time_point now) {
  const bool last_place = free_places() <= 1;
  // A reset lets a proxy drop what a stranger has not read, and give back its window.
  const bool players_blocked =
      tally_.admitted > 0 && nghttp2_session_get_remote_window_size(http2_) <= 0;
  for (auto& [id, call] : calls_) {
    call.check_time(now);
    if (!call.is_loitering()) continue;
    if ((last_place && now - call.began() > kStrangersChance) ||
        (players_blocked && call.was_answered())) {
      call.evict();
    }
  }
  settle();
}

void CallTable::bound_strangers() {
  std::size_t loiterers = 0;
  std::size_t bytes = 0;
  for (const auto& [id, call] : calls_) {
    loiterers += call.is_loitering() ? 1 : 0;
    bytes += call.strange_bytes();
  }
  // Half of the free places stay free, as a client opens no stream on a full connection.
  const std::size_t most_loiterers =
      std::clamp<std::size_t>(free_places() / 2, 1, kMaxStrangeStreams);
  const std::size_t most_bytes = kMaxStrangeBytes + socket_.limits().message_bytes;

  for (auto& [id, call] : calls_) {
    if (loiterers <= most_loiterers && bytes <= most_bytes) return;
    const bool takes_place = loiterers > most_loiterers && call.is_loitering();
    const bool takes_memory = bytes > most_bytes && call.strange_bytes() > 0;
    if (!takes_place && !takes_memory) continue;
    loiterers -= call.is_loitering() ? 1 : 0;
    bytes -= call.strange_bytes();
    call.evict();
  }
}

std::size_t CallTable::free_places() const { return kMaxStreamsPerConnection - tally_.admitted; }

}  // namespace gasworks::net
