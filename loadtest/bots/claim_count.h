// Pairs an honest bot's claims with their verdicts, going only by what it was sent.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include "loadtest/bots/senses.h"
#include "loadtest/report/plan.h"
#include "loadtest/report/tally.h"

namespace gasworks::loadtest {

class ClaimCount {
 public:
  void count(std::span<const client::Event> events, const Senses& senses, Duration now,
             Tally& tally);

 private:
  struct Claim {
    client::Id ability;
    std::uint64_t key;
    Duration sent_at;
    // Empty for a miss, or for data that is not about actors.
    std::vector<client::EntityId> actors;
  };

  void on_sent(const client::Event& event, Duration now);
  void on_judged(const client::Event& event, const Senses& senses, Tally& tally);
  bool was_lost(client::EntityId actor, const Claim& claim, const Senses& senses) const;

  // Oldest first.
  std::deque<Claim> waiting_;
  std::map<client::EntityId, Duration> died_at_;
};

}  // namespace gasworks::loadtest
