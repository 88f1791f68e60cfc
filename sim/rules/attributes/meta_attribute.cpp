#include "sim/rules/attributes/meta_attribute.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/actors/death.h"
#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

// Rule A11. NaN if it is to be skipped.
double let_in(Simulation& sim, Actor& actor, const Attribute& attribute, double sent,
              const EffectSpec& cause) {
  const NamedValue amount{attribute.meta.amount, sent};
  FormulaContext context{.sim = sim,
                         .source = sim.find(cause.context.source),
                         .target = &actor,
                         .level = cause.level,
                         .random = &actor.random,
                         .variables = {&amount, 1},
                         .hit = cause.context.has_hit ? &cause.context.hit : nullptr,
                         .cause = &cause};
  const double value = evaluate(attribute.meta.incoming, context);
  if (std::abs(value) <= kLargestValue) return std::max(round_magnitude(attribute, value), 0.0);
  if (!context.read_unknown) {
    sim.report(Fault{actor.id, Fault::Kind::kNotFinite,
                     attribute.name + ": what its incoming gives is not finite"});
  }
  return std::numeric_limits<double>::quiet_NaN();
}

// Moves as much as each pool has room for, in order. `sign` is -1 to drain and 1 to fill.
double pour(Simulation& sim, Actor& actor, std::span<const AttributeId> pools, double sign,
            double amount, const EffectSpec& cause) {
  double moved = 0;
  for (const AttributeId pool : pools) {
    const AttributeValue* value = find_attribute(actor, pool);
    if (value == nullptr || (sign > 0 && would_raise_by_accident(sim, actor, pool, cause)))
      continue;
    const AttributeRules& rules = rules_of(sim.pack(), actor, pool);
    const double limit =
        sign < 0 ? bound_value(actor, rules.min, 0) : bound_value(actor, rules.max, kLargestValue);
    const double share = std::min(sign * (limit - value->base), amount - moved);
    if (!(share > 0)) continue;
    moved += share;
    set_base(sim, actor, pool, add_amounts(value->base, sign * share), &cause);
  }
  return moved;
}

}  // namespace

double move_through_meta(Simulation& sim, Actor& actor, const Attribute& attribute, double sent,
                         const EffectSpec& cause) {
  if (!(sent > 0)) return sent;
  const MetaRules& meta = attribute.meta;
  const double amount = meta.incoming.given ? let_in(sim, actor, attribute, sent, cause) : sent;
  if (std::isnan(amount)) return 0;
  const double moved = meta.drains.empty() ? pour(sim, actor, meta.fills, 1, amount, cause)
                                           : pour(sim, actor, meta.drains, -1, amount, cause);
  const auto announce = [&](Actor* recipient, TagId tag) {
    if (recipient == nullptr) return;
    EventPayload event = event_from(&cause, tag, actor.id);
    event.magnitude = round_amount(moved);
    send_event(sim, *recipient, event);
  };
  if (meta.event) announce(&actor, meta.event);
  if (meta.source_event) announce(sim.find(cause.context.source), meta.source_event);
  return amount;
}

}  // namespace gasworks::sim
