#include "loadtest/bots/thin/arsenal.h"

#include <algorithm>

#include "loadtest/bots/abilities.h"
#include "wire/messages/game.h"
#include "wire/messages/proto_reader.h"

namespace gasworks::loadtest {

void Arsenal::apply(std::string_view encoded_own_state) {
  for (wire::ProtoReader field(encoded_own_state); field.next();) {
    if (field.number() == msg::OwnState::kAbilitiesFieldNumber) {
      grant(field.bytes());
    } else if (field.number() == msg::OwnState::kRemovedAbilitiesFieldNumber) {
      field.for_each_id([&](client::Id id) {
        std::erase_if(abilities_, [&](const Ability& ability) { return ability.id == id; });
      });
    } else if (field.number() == msg::OwnState::kTargetRequestsFieldNumber) {
      is_targeting_ = !field.bytes().empty();
    }
  }
}

void Arsenal::grant(std::string_view encoded_spec) {
  Ability ability;
  bool active = false;
  bool charged = false;
  for (wire::ProtoReader field(encoded_spec); field.next();) {
    const int number = field.number();
    if (number == msg::AbilitySpec::kAbilityFieldNumber) ability.id = field.id();
    if (number == msg::AbilitySpec::kActiveFieldNumber) active = field.value() != 0;
    if (number == msg::AbilitySpec::kChargesFieldNumber) charged = field.value() != 0;
    if (number != msg::AbilitySpec::kInputsFieldNumber) continue;
    field.for_each_id([&](client::Id tag) {
      if (tag < content_.tags.size()) ability.input = tag;
    });
  }
  if (ability.id >= content_.abilities.size()) return;
  ability.ready = charged && !active;
  const auto known = std::ranges::find(abilities_, ability.id, &Ability::id);
  (known != abilities_.end() ? *known : abilities_.emplace_back()) = ability;
}

std::optional<client::Id> Arsenal::weapon() const {
  const auto merit = [&](const Ability& ability) {
    if (ability.input == client::kNoId) return 0;
    return is_named_as_trigger(content_.tags[ability.input]) ? 2 : 1;
  };
  if (!abilities_.empty()) return std::ranges::max_element(abilities_, {}, merit)->id;
  if (content_.abilities.empty()) return std::nullopt;
  return 0;
}

std::optional<client::Id> Arsenal::ready_input(Dice& dice) const {
  const std::optional<client::Id> main = weapon();
  std::optional<client::Id> chosen;
  std::size_t candidates = 0;
  for (const Ability& ability : abilities_) {
    if (!ability.ready || ability.input == client::kNoId || ability.id == main) continue;
    if (dice.index(++candidates) == 0) chosen = ability.input;
  }
  return chosen;
}

}  // namespace gasworks::loadtest
