#include "loadtest/swarm.h"

#include <algorithm>
#include <utility>

namespace gasworks::loadtest {

Swarm::Swarm(Crowd crowd) : crowd_(std::move(crowd)) {
  const Duration now = crowd_.clock();
  const Plan& plan = crowd_.plan;
  for (int number = 0; number < plan.players; ++number) {
    bots_.emplace_back(crowd_, number, now + plan.ramp * number / plan.players);
  }
}

Duration Swarm::run() {
  Duration now = crowd_.clock();
  Duration next = Duration::max();
  for (Bot& bot : bots_) {
    const bool is_due = now >= bot.next_turn();
    bot.run(now);
    if (is_due) now = crowd_.clock();
    if (!bot.finished()) next = std::min(next, bot.next_turn());
  }
  return next;
}

void Swarm::leave() {
  for (Bot& bot : bots_) bot.leave();
}

int Swarm::playing() const { return static_cast<int>(std::ranges::count_if(bots_, &Bot::playing)); }

bool Swarm::finished() const { return std::ranges::all_of(bots_, &Bot::finished); }

}  // namespace gasworks::loadtest
