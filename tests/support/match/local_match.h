// A MatchRig for real clients: transports to it, and a clock that the test turns.
#pragma once

#include <deque>
#include <memory>
#include <string>

#include "client/cpp/types.h"
#include "tests/support/match/line.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {

class LocalMatch {
 public:
  static constexpr client::Duration kStep{2'000};

  // `pack` is a path from the source root. When the match ends, another takes its place.
  explicit LocalMatch(const std::string& pack, match::MatchOptions options = {.id = "local"});

  LocalMatch(std::shared_ptr<const sim::Game> game, match::MatchOptions options);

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

  match::Match& match() { return matches_.back().match; }
  // In all its matches, by "Ability result", as in "Fire ok" or "Fire too_old".
  int activations(const std::string& key) const;
  int target_data(const std::string& key) const;

 private:
  void start_match();

  std::shared_ptr<const sim::Game> game_;
  match::MatchOptions options_;
  // A stream may outlast its match.
  std::deque<MatchRig> matches_;
  // Names guests, as a lobby does.
  Line door_;
  client::Duration now_{123'456'789};
  client::Duration started_at_{};
};

}  // namespace gasworks::test
