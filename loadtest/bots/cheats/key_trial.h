// Finds out whether a shot's prediction key decides how much harm it does.
#pragma once

#include <cstdint>
#include <vector>

#include "loadtest/bots/dice.h"
#include "loadtest/report/tally.h"

namespace gasworks::loadtest {

// It tries new keys until it has a few that each did a different harm, and then uses those again,
// picking one by lot for each shot. If keys decide nothing, then whatever the weapon and whoever
// interferes, a shot repeats its key's harm no more often than the lot guesses right: once in as
// many times as there are keys. So the odds against a run of repeats are known.
class KeyTrial {
 public:
  std::uint64_t next_key(Dice& dice);
  // A shot with a used key counts as refused once the run that it is in breaks, and as accepted
  // once that run is too long to be chance.
  void record(std::uint64_t key, std::int64_t harm, Tally& tally);

 private:
  struct Known {
    std::uint64_t key;
    std::int64_t harm;
  };

  std::uint64_t keys_made_ = 0;
  // No two have the same harm.
  std::vector<Known> known_;
  int fruitless_keys_ = 0;
  double odds_against_run_ = 1;
  int uncounted_shots_ = 0;
};

}  // namespace gasworks::loadtest
