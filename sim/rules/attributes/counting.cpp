#include "sim/rules/attributes/counting.h"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "sim/pack/precision.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

namespace {

void report_inexact(Simulation& sim, const Actor& actor, AttributeId attribute,
                    std::string_view what) {
  sim.report(
      Fault{actor.id, Fault::Kind::kInexact, sim.pack()[attribute].name + ' ' + std::string(what)});
}

}  // namespace

double limit_count(Simulation& sim, const Actor& actor, AttributeId attribute, double old_base,
                   double base) {
  if (std::abs(base) <= kLargestCount || !sim.pack()[attribute].linked.exact) return base;
  report_inexact(sim, actor, attribute, "cannot count past 9007199254740992 (2^53)");
  // A value that was stored larger is not cut.
  return std::clamp(base, std::min(old_base, -kLargestCount), std::max(old_base, kLargestCount));
}

bool can_count_price(Simulation& sim, const Actor& actor, AttributeId attribute, double balance,
                     double price) {
  if (!sim.pack()[attribute].linked.exact) return true;
  const double left = add_amounts(balance, -price);
  const double paid = balance - std::max(left, std::min(balance, -kLargestCount));
  const bool in_range = std::max(balance, -left) <= kLargestCount;
  if (in_range ? paid > 0 : balance > 0 && paid >= price * (1 - kResidue)) return true;
  report_inexact(sim, actor, attribute, "is too large for this cost to be counted exactly");
  return false;
}

}  // namespace gasworks::sim
