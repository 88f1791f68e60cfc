#include "sim/pack/mortality.h"

#include <algorithm>

namespace gasworks::sim {

Mortality::Mortality(const Pack& pack, TagId dead) : dead_(dead) {
  find_signs(pack);
  for (const GameplayAbility& ability : pack.abilities) asking_.push_back(asks(pack, ability));
}

bool Mortality::is_fatal(const Pack& pack, const Pawn& pawn, TagId tag) const {
  if (!tag) return false;
  const auto matches = [&](TagId wanted) { return tag_matches(pack.tags, tag, wanted); };
  return matches(dead_) || (!pawn.respawn.when.empty() && pawn.respawn.when.holds_for(matches));
}

bool Mortality::asks_for_dead(const TagQuery& query) const { return has_sign(query.wanted_tags()); }

bool Mortality::has_sign(const TagList& tags) const {
  return std::ranges::any_of(tags, [this](TagId tag) { return is_sign(tag); });
}

void Mortality::find_signs(const Pack& pack) {
  std::vector<bool> named(pack.tags.size());
  if (dead_) named[dead_.value] = true;
  for (const Pawn& pawn : pack.pawns) {
    for (const TagId tag : pawn.respawn.when.wanted_tags()) named[tag.value] = true;
  }
  signs_.assign(pack.tags.size(), false);
  for (std::size_t i = 0; i < pack.tags.size(); ++i) {
    for (TagId tag = TagId::at(i); tag && !signs_[i]; tag = pack[tag].parent) {
      signs_[i] = named[tag.value];
    }
  }
  for (const Attribute& attribute : pack.attributes) {
    const AttributeRules& rules = attribute.rules;
    if (rules.event_at_min && is_sign(rules.tag_at_min)) signs_[rules.event_at_min.value] = true;
  }
}

bool Mortality::asks(const Pack& pack, const GameplayAbility& ability) const {
  const auto is_death = [this](const AbilityTrigger& trigger) {
    return is_sign(trigger.tag) || asks_for_dead(trigger.target_tags);
  };
  if (has_sign(ability.required_tags) || std::ranges::any_of(ability.triggers, is_death)) {
    return true;
  }
  std::vector<StepId> lists{ability.run, ability.on_end};
  for (const EffectContainer& container : ability.containers) {
    if (container.targeting && asks(pack, *pack[container.targeting].targeting, lists)) return true;
  }
  while (!lists.empty()) {
    const StepId id = lists.back();
    lists.pop_back();
    if (!id) continue;
    lists.push_back(pack[id].next);
    if (pack[id].step && asks(pack, *pack[id].step, lists)) return true;
  }
  return false;
}

bool Mortality::asks(const Pack& pack, Configurable& part, std::vector<StepId>& lists) const {
  const Parameters parameters = parameters_of(part);
  return std::ranges::any_of(parameters.all(), [&](const Parameter& parameter) {
    const Parameter::Value& value = parameter.value;
    if (const auto* pin = std::get_if<Pin*>(&value)) lists.push_back((*pin)->first);
    if (const auto* branch = std::get_if<Branch*>(&value)) lists.push_back((*branch)->first);
    if (const auto* cases = std::get_if<std::vector<Case>*>(&value)) {
      for (const Case& each : **cases) lists.push_back(each.branch.first);
    }
    if (const auto* id = std::get_if<TargetingId*>(&value)) {
      return **id && asks(pack, *pack[**id].targeting, lists);
    }
    if (parameter.use == Use::kTakesDead) return *std::get<bool*>(value);
    if (parameter.use != Use::kTestsTag && parameter.use != Use::kHearsEvent) return false;
    if (const auto* tag = std::get_if<TagId*>(&value)) return is_sign(**tag);
    if (const auto* tags = std::get_if<TagList*>(&value)) return has_sign(**tags);
    const auto* query = std::get_if<TagQuery*>(&value);
    return query != nullptr && asks_for_dead(**query);
  });
}

}  // namespace gasworks::sim
