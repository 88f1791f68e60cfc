#include "server/match/work.h"

#include <string>

#include "server/match/dispatch.h"
#include "sim/state/prices.h"

namespace gasworks::match {
namespace {

// A level spawns all its actors at once, and only once.
constexpr sim::Work kTicksOfWorkToStart = 10;
// These are part of what any player costs, which the number of players bounds.
constexpr std::size_t kUsualEffects = 16;

sim::Work most_in_one_go(const Limits& limits) {
  return static_cast<sim::Work>(std::chrono::nanoseconds(limits.tick_work).count());
}

}  // namespace

sim::Work starting_work(const Limits& limits) {
  return kTicksOfWorkToStart * most_in_one_go(limits);
}

void allow_more_work(MatchCore& match) {
  match.sim.work.allow(most_in_one_go(match.options.limits));
}

void allow_work_of_tick(MatchCore& match) {
  if (match.sim.work.exhausted()) return;
  if (match.sim.state.tick % match.options.tick_rate == 0) match.sim.work.clear_accounts();
  allow_more_work(match);
}

void count_sending_effects(MatchCore& match) {
  for (const auto& player : match.roster.all()) {
    const sim::Actor* actor = match.sim.find(player->actor);
    if (actor == nullptr) continue;
    for (std::size_t i = kUsualEffects; i < actor->asc.effects.size(); ++i) {
      const sim::Payer payer(match.sim.work, actor->asc.effects[i].spec.effect);
      match.sim.work.spend(sim::price::kSentEffect);
    }
  }
}

bool report_if_out_of_work(MatchCore& match) {
  const sim::WorkMeter& work = match.sim.work;
  if (!work.exhausted()) return false;
  report_fault(match, "over_budget",
               "a tick may do " + std::to_string(match.options.limits.tick_work.count()) +
                   " ms of work, and tick " + std::to_string(match.sim.state.tick) +
                   " asked for more; " + work.describe_costliest(match.sim.pack()));
  return true;
}

}  // namespace gasworks::match
