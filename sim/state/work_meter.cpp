#include "sim/state/work_meter.h"

#include <algorithm>
#include <numeric>

#include "sim/pack/pack.h"

namespace gasworks::sim {

WorkMeter::WorkMeter(const Pack& pack)
    : accounts_(1 + pack.effects.size() + pack.abilities.size()),
      first_ability_(1 + pack.effects.size()) {}

void WorkMeter::allow(Work work) {
  if (!exhausted()) limit_ = spent_ + std::min(work, kUnlimitedWork - spent_);
}

std::string WorkMeter::describe_costliest(const Pack& pack) const {
  const Work all = std::accumulate(accounts_.begin(), accounts_.end(), Work{0});
  const auto most = std::max_element(accounts_.begin() + 1, accounts_.end());
  if (most == accounts_.end() || *most == 0) return "no effect or ability spent any";
  const auto account = static_cast<std::size_t>(most - accounts_.begin());
  const std::string name = account < first_ability_
                               ? "effect " + pack.effects[account - 1].name
                               : "ability " + pack.abilities[account - first_ability_].name;
  return name + " spent " + std::to_string(*most * 100 / all) + '%';
}

void WorkMeter::clear_accounts() { std::ranges::fill(accounts_, 0); }

}  // namespace gasworks::sim
