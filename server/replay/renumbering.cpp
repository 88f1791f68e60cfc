#include "server/replay/renumbering.h"

#include <span>

#include "sim/pack/game.h"
#include "sim/rules/abilities/input.h"
#include "wire/entity_id.h"

namespace gasworks::replay {
namespace {

// Files hold both kinds of number. A release that makes them otherwise must translate them here.
static_assert(wire::entity_of({.slot = 1, .generation = 2}) == 8195);
static_assert(sim::derive_key(1, sim::AbilityId::at(2), 3) == 0x01'0002'03);

constexpr std::uint32_t kNothing = UINT32_MAX;

template <class Id>
std::uint32_t number_of(Id id) {
  return id ? id.value : kNothing;
}

std::uint32_t renumbered(std::uint32_t id, std::span<const std::uint32_t> ids) {
  return id < ids.size() ? ids[id] : kNothing;
}

// A derived key holds its ability's id. Swapping the two ids, rather than replacing one, keeps
// apart the keys that a client chose itself.
sim::PredictionKey renumbered_key(sim::PredictionKey key, std::uint32_t was, std::uint32_t is) {
  const sim::PredictionKey within = key >> 8U & UINT16_MAX;
  const bool can_be_derived = key >= sim::derive_key(1, sim::AbilityId::at(0), 0);
  if (!can_be_derived || (within != was && within != is)) return key;
  return key ^ sim::PredictionKey{was ^ is} << 8U;
}

template <class AboutAbility>
void renumber_ability(AboutAbility& command, std::span<const std::uint32_t> abilities) {
  const std::uint32_t was = command.ability();
  command.set_ability(renumbered(was, abilities));
  command.set_prediction_key(renumbered_key(command.prediction_key(), was, command.ability()));
}

}  // namespace

void encode_numbering(const sim::Pack& pack, v1::ReplayHeader& header) {
  for (const sim::GameplayTag& tag : pack.tags) header.add_tag_names(tag.name);
  for (const sim::GameplayAbility& ability : pack.abilities) header.add_ability_names(ability.name);
}

Renumbering::Renumbering(const v1::ReplayHeader& header, const sim::Game& game) {
  for (const std::string& name : header.tag_names())
    tags_.push_back(number_of(game.find_tag(name)));
  for (const std::string& name : header.ability_names()) {
    abilities_.push_back(number_of(game.find_ability(name)));
  }
}

void Renumbering::apply(msg::PlayRequest& request) const {
  if (!request.has_input()) return;
  for (msg::Command& command : *request.mutable_input()->mutable_commands()) {
    if (command.has_press()) command.set_press(renumbered(command.press(), tags_));
    if (command.has_release()) command.set_release(renumbered(command.release(), tags_));
    if (command.has_activate()) renumber_ability(*command.mutable_activate(), abilities_);
    if (command.has_cancel_ability())
      renumber_ability(*command.mutable_cancel_ability(), abilities_);
    if (command.has_target_data()) renumber_ability(*command.mutable_target_data(), abilities_);
  }
}

}  // namespace gasworks::replay
