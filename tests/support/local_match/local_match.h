// A real Match and transports to it, on a clock that the test turns.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/cpp/transport.h"
#include "client/cpp/types.h"
#include "server/match/match.h"

namespace gasworks::v1 {
class PlayRequest;
class PlayResponse;
}  // namespace gasworks::v1

namespace gasworks::test {

// What lies between one client and the match, across all of its streams.
struct Line {
  // While set, nothing moves either way.
  bool stalled = false;
  // While set, the stream breaks, and no new one connects.
  bool cut = false;
  // Each may change a message on its way.
  std::function<void(v1::PlayRequest&)> on_request;
  std::function<void(v1::PlayResponse&)> on_response;
};

class LocalMatch : private match::Observer {
 public:
  static constexpr client::Duration kStep{2'000};

  // `pack` is a path from the source root. When the match ends, another takes its place.
  explicit LocalMatch(const std::string& pack, match::MatchOptions options = {.id = "local"});

  client::Clock clock() {
    return [this] { return now_; };
  }
  client::Duration now() const { return now_; }
  // The match and `line` must outlive it.
  std::unique_ptr<client::Transport> connect(Line* line = nullptr);

  // Another match of the same id takes its place, for the streams that open from now on.
  void restart_with(const std::string& pack);
  // Moves the clock on by kStep, and ticks if it is time.
  void step();
  // The server stands still for this long, and never makes the time up.
  void lose_time(client::Duration lost) { started_at_ += lost; }

  match::Match& match() { return *match_; }
  // By "Ability result", as in "Fire ok" or "Fire too_old".
  int activations(const std::string& key) { return activations_[key]; }
  int target_data(const std::string& key) { return target_data_[key]; }
  std::size_t late_frames() const { return late_frames_; }

 private:
  struct Inbox;
  class LineTransport;

  void on_tick(const match::TickCounts& counts) override { late_frames_ += counts.late_frames; }
  void on_activation(std::string_view ability, std::string_view result) override;
  void on_target_data(std::string_view ability, std::string_view result,
                      std::chrono::microseconds rewind) override;
  void start_match();

  std::shared_ptr<const match::MatchContent> content_;
  match::MatchOptions options_;
  std::shared_ptr<match::Match> match_;
  client::Duration now_{123'456'789};
  client::Duration started_at_{};
  int guests_ = 0;

  std::map<std::string, int> activations_;
  std::map<std::string, int> target_data_;
  std::size_t late_frames_ = 0;
};

}  // namespace gasworks::test
