#include "server/lobby/work_budget.h"

#include <algorithm>
#include <utility>

namespace gasworks::lobby {
namespace {

constexpr int kSecondsBetweenWarnings = 10;

std::string in_whole_ms(std::chrono::nanoseconds work) {
  return std::to_string(std::chrono::round<std::chrono::milliseconds>(work).count()) + " ms";
}

}  // namespace

WorkBudget::WorkBudget(const ops::Limits& limits, const match::Match& match)
    : for_match_(limits.match_work),
      for_each_actor_(std::chrono::microseconds(limits.actor_work_us)),
      most_saved_(std::chrono::nanoseconds(limits.match.tick_work) / 2),
      balance_(most_saved_),
      spent_(match.work_done()) {}

WorkBudget::Turn WorkBudget::take_turn(const match::Match& match) {
  const int tick_rate = match.options().tick_rate;
  const std::chrono::nanoseconds each_second = for_match_ + for_each_actor_ * match.actor_count();
  Turn turn{.spent = match.work_done() - std::exchange(spent_, match.work_done())};
  balance_ = std::min(balance_ - turn.spent + each_second / tick_rate, most_saved_);
  turn.may_tick = balance_.count() >= 0;

  if (turns_until_warning_ > 0) {
    --turns_until_warning_;
  } else if (!turn.may_tick) {
    turns_until_warning_ = kSecondsBetweenWarnings * tick_rate;
    turn.warning = "slowed: it does more than its " + in_whole_ms(each_second) +
                   " of work a second; " + match.describe_costliest();
  }
  return turn;
}

}  // namespace gasworks::lobby
