// Constants that would take a persistent attribute past what it counts exactly (rule A9).
#include <cmath>

#include "content/diagnostics/spelling.h"
#include "content/lints/lints.h"
#include "sim/pack/precision.h"

namespace gasworks::content {
namespace {

struct CountCheck {
  Draft& draft;

  void value(const Definition& owner, std::string_view key, sim::AttributeId attribute,
             const sim::AttributeRules& rules, double number) const {
    const sim::Bound& bound = number > 0 ? rules.max : rules.min;
    const bool is_bounded = bound.given && std::abs(bound.number) <= sim::kLargestCount;
    if (!rules.is_kept() || is_bounded || std::abs(number) <= sim::kLargestCount) return;
    draft.diagnostics.add({Severity::kError, owner.place_of(key), owner.name,
                           in_quotes(draft.pack[attribute].name) +
                               " persists, and cannot count past 9007199254740992 (2^53)"});
  }

  void modifiers(const Definition& owner, std::string_view key,
                 const std::vector<sim::Modifier>& list) const {
    for (const sim::Modifier& modifier : list) {
      if (modifier.magnitude.program || modifier.op == sim::ModifierOp::kDivide) continue;
      value(owner, key, modifier.attribute, draft.pack[modifier.attribute].rules,
            modifier.magnitude.constant);
    }
  }
};

}  // namespace

void refuse_large_counts(Draft& draft) {
  const sim::Pack& pack = draft.pack;
  const CountCheck check{draft};
  for (std::size_t i = 0; i < pack.attributes.size(); ++i) {
    const sim::AttributeRules& rules = pack.attributes[i].rules;
    if (pack.attributes[i].on_item) continue;
    check.value(draft.attributes[i], "default", sim::AttributeId::at(i), rules, rules.initial);
  }
  for (std::size_t i = 0; i < pack.pawns.size(); ++i) {
    for (const auto& [attribute, base] : pack.pawns[i].attributes) {
      if (base == pack[attribute].rules.initial) continue;
      check.value(draft.pawns[i], "attributes", attribute, pack[attribute].rules, base);
    }
  }
  for (std::size_t i = 0; i < pack.items.size(); ++i) {
    for (const sim::ItemAttribute& own : pack.items[i].attributes) {
      check.value(draft.items[i], "attributes", own.attribute, own.rules, own.rules.initial);
    }
  }
  for (std::size_t i = 0; i < pack.effects.size(); ++i) {
    const sim::GameplayEffect& effect = pack.effects[i];
    if (!effect.holds_modifiers()) check.modifiers(draft.effects[i], "modifiers", effect.modifiers);
    for (const sim::Execution& execution : effect.executions) {
      check.modifiers(draft.effects[i], "executions", execution.modifiers);
    }
  }
}

}  // namespace gasworks::content
