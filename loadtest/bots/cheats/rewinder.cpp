#include "loadtest/bots/cheats/rewinder.h"

#include <algorithm>

#include "loadtest/bots/cheats/lies.h"
#include "loadtest/bots/cheats/wiretap.h"
#include "sim/state/events.h"
#include "wire/results.h"

namespace gasworks::loadtest {
namespace {

constexpr std::uint32_t kTicksLate = 12;
constexpr Duration kShotInterval{270'000};
// Beyond any honest change, yet within the default max_rewind on a short line.
constexpr Duration kLongestLookBack{280'000};
constexpr Duration kShortestLookBack{210'000};
constexpr std::size_t kMaxShotsWaiting = 64;

// How far an honest lag may move in some time: jitter and a tick either way, and a slow drift.
Duration honest_change(Duration elapsed, int tick_rate) {
  constexpr Duration kJitter{50'000};
  return 2 * (kJitter + sim::time_of(1, tick_rate)) + elapsed / 10;
}

}  // namespace

Rewinder::Rewinder(Tampering& tampering, std::uint64_t seed) : tampering_(tampering), dice_(seed) {
  tampering.acknowledge_late(kTicksLate);
}

void Rewinder::act(client::Client& client, const Senses& senses, Duration now) {
  if (!stance_.step(client, senses, dice_, now) || senses.game() == nullptr) return past_.clear();
  const Duration view_time = senses.state().view_time;
  if (auto hit = true_hit(senses, dice_)) past_.push_back(std::move(*hit));
  while (!past_.empty() && *past_.front().view_time < view_time - kLongestLookBack) {
    past_.pop_front();
  }
  if (now < next_shot_) return;

  const Duration look_back =
      shots_fired_ % 2 == 0
          ? Duration{}
          : dice_.seconds(sim::to_seconds(kShortestLookBack), sim::to_seconds(kLongestLookBack));
  std::optional<Forgery> shot = hit_from(view_time - look_back);
  if (!shot) return;
  next_shot_ = now + kShotInterval;
  shot->activate().set_prediction_key(kForgedKey | ++shots_fired_);
  if (shots_.size() == kMaxShotsWaiting) shots_.pop_front();
  shots_.push_back({shot->activate().prediction_key(), *shot->view_time});
  client.set_aim(*shot->aim);
  tampering_.forge(std::move(*shot));
}

// The latest that is no later.
std::optional<Forgery> Rewinder::hit_from(Duration view_time) const {
  const auto later = std::ranges::upper_bound(past_, view_time, {},
                                              [](const Forgery& hit) { return *hit.view_time; });
  return later != past_.begin() ? std::optional(*(later - 1)) : std::nullopt;
}

void Rewinder::hear(const Heard& heard, const Senses& /*senses*/, Tally& tally) {
  if (heard.starts_stream) last_accepted_.reset();
  for (const msg::TargetVerdict& verdict : heard.update.target_verdicts()) {
    const auto shot = std::ranges::find(shots_, verdict.prediction_key(), &Shot::key);
    if (shot == shots_.end()) continue;
    const Duration at = heard.time(verdict.age_ticks());
    const Judged judged{at, at - shot->view_time};
    shots_.erase(shots_.begin(), shot + 1);

    const bool accepted = verdict.result() == msg::TARGET_RESULT_VALID;
    if (last_accepted_ && std::chrono::abs(judged.lag - last_accepted_->lag) >
                              honest_change(at - last_accepted_->at, heard.tick_rate)) {
      tally.count_claim(accepted, sim::name_of(wire::decode_result(verdict.result())));
    }
    if (accepted) last_accepted_ = judged;
  }
}

}  // namespace gasworks::loadtest
