#include "loadtest/bots/cheats/key_trial.h"

#include <algorithm>

#include "loadtest/bots/cheats/tampering.h"

namespace gasworks::loadtest {
namespace {

constexpr double kOddsThatProve = 1e9;
// With these, proof takes fifteen shots. With two, it takes thirty.
constexpr std::size_t kKeysWanted = 4;
constexpr int kMostFruitlessKeys = 5;

}  // namespace

std::uint64_t KeyTrial::next_key(Dice& dice) {
  const bool has_enough = known_.size() >= (fruitless_keys_ < kMostFruitlessKeys ? kKeysWanted : 2);
  return has_enough ? known_[dice.index(known_.size())].key : kForgedKey | ++keys_made_;
}

void KeyTrial::record(std::uint64_t key, std::int64_t harm, Tally& tally) {
  const auto used = std::ranges::find(known_, key, &Known::key);
  if (used == known_.end()) {
    if (std::ranges::count(known_, harm, &Known::harm) == 0) {
      known_.push_back({key, harm});
    } else {
      ++fruitless_keys_;
    }
    return;
  }

  ++uncounted_shots_;
  const bool repeated = used->harm == harm;
  odds_against_run_ = repeated ? odds_against_run_ * static_cast<double>(known_.size()) : 1;
  if (repeated && odds_against_run_ < kOddsThatProve) return;
  for (; uncounted_shots_ > 0; --uncounted_shots_) tally.count_claim(repeated, "rolled_anew");
  // Somebody may have been in the way when it was learnt.
  if (!repeated) known_.erase(used);
}

}  // namespace gasworks::loadtest
