#include "loadtest/bots/swarm.h"

#include <algorithm>
#include <utility>

namespace gasworks::loadtest {

Swarm::Swarm(Crowd crowd) : crowd_(std::move(crowd)) {
  const Duration now = crowd_.clock();
  const Plan& plan = crowd_.plan;
  for (int number = 0; number < plan.players; ++number) {
    due_.push_back(now + plan.ramp * number / plan.players);
    bots_.emplace_back(crowd_, number, due_.back());
  }
}

Duration Swarm::run() {
  Duration now = crowd_.clock();
  Duration next = Duration::max();
  for (std::size_t bot = 0; bot < due_.size(); ++bot) {
    if (now >= due_[bot]) {
      due_[bot] = bots_[bot].run(now);
      now = crowd_.clock();
    }
    next = std::min(next, due_[bot]);
  }
  return next;
}

void Swarm::count_overdue() {
  const Duration now = crowd_.clock();
  for (Bot& bot : bots_) bot.count_overdue(now);
}

void Swarm::leave() {
  const Duration now = crowd_.clock();
  for (Bot& bot : bots_) bot.leave(now);
  std::ranges::fill(due_, now);
}

int Swarm::playing() const { return static_cast<int>(std::ranges::count_if(bots_, &Bot::playing)); }

bool Swarm::finished() const { return std::ranges::all_of(bots_, &Bot::finished); }

}  // namespace gasworks::loadtest
