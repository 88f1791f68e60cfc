// A match of the arena in which everybody moves and turns every tick and fires twice a second.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "gasworks/v1/game.pb.h"
#include "server/match/match.h"

namespace gasworks::test {

struct BrawlOptions {
  int players = 10;
  bool predicting = false;
};

// One request for each player.
using BrawlTick = std::vector<v1::PlayRequest>;

// Choosing the requests is apart from playing them, so that a benchmark can choose them in one
// brawl and time only the match in another, which goes the same way.
class Brawl final : private match::Observer {
 public:
  explicit Brawl(const BrawlOptions& options);

  BrawlTick choose_requests() const;
  void play(const BrawlTick& requests);

  bool ended() const { return match_.ended(); }
  std::size_t kills() const { return kills_; }
  // Since the last call.
  double take_bytes_per_player_tick();

 private:
  void on_tick(const match::TickCounts& counts) override;
  void on_kill(const match::Kill& /*kill*/) override { ++kills_; }

  std::size_t bytes_ = 0;
  std::size_t updates_ = 0;
  std::size_t kills_ = 0;
  match::Match match_;
  std::vector<match::ConnectionId> connections_;
};

}  // namespace gasworks::test
