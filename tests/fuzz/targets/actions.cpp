#include "tests/fuzz/targets/actions.h"

namespace gasworks::fuzz {
namespace {

constexpr std::uint64_t kVerbs = static_cast<std::uint64_t>(Verb::kLeave) + 1;

}  // namespace

std::uint64_t action(Verb verb, std::size_t ability) {
  return ability * kVerbs + static_cast<std::uint64_t>(verb);
}

void perform(client::Client& client, std::uint64_t action) {
  const client::State& state = client.state();
  if (state.abilities.empty()) return;
  const std::uint64_t index = action / kVerbs;
  const client::AbilitySpec& spec = state.abilities[index % state.abilities.size()];
  // As a game would, this trusts the SDK to show only ids that the content has.
  const std::string& ability = client.content().abilities.at(spec.ability);
  const std::string input = spec.inputs.empty() ? "" : client.content().tags.at(spec.inputs[0]);
  const client::Entity& other = state.entities.empty() ? state.self : state.entities.front();
  client.set_aim(client::aim_between(state.self.position, other.position));

  switch (static_cast<Verb>(action % kVerbs)) {
    case Verb::kActivate:
      client.activate(ability);
      break;
    case Verb::kPress:
      client.press(input);
      break;
    case Verb::kRelease:
      client.release(input);
      break;
    case Verb::kCancel:
      client.cancel_ability(ability);
      break;
    case Verb::kConfirmTargeting:
      client.confirm_targeting();
      break;
    case Verb::kCancelTargeting:
      client.cancel_targeting();
      break;
    case Verb::kChooseTarget:
      client.choose_target(ability, {.actors = std::vector{other.id},
                                     .location = other.position,
                                     .slot = static_cast<std::uint32_t>(index % 2 + 1)});
      break;
    case Verb::kMove:
      client.set_move(static_cast<float>(index % 3) - 1, static_cast<float>(index / 3 % 3) - 1);
      break;
    case Verb::kLeave:
      client.leave();
      break;
  }
}

}  // namespace gasworks::fuzz
