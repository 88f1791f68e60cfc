#include "loadtest/bots/abilities.h"

#include <algorithm>
#include <array>

#include "sim/pack/game.h"

namespace gasworks::loadtest {
namespace {

std::optional<float> constant_named(sim::Configurable& node, std::string_view key) {
  const sim::Parameters parameters = sim::parameters_of(node);
  for (const sim::Parameter& parameter : parameters.all()) {
    if (parameter.key != key) continue;
    if (auto* const* number = std::get_if<float*>(&parameter.value)) return **number;
    auto* const* formula = std::get_if<sim::Formula*>(&parameter.value);
    if (formula != nullptr && !(*formula)->program) return static_cast<float>((*formula)->constant);
  }
  return std::nullopt;
}

}  // namespace

std::optional<OpeningClaim> opening_claim(const sim::Game& game, client::Id ability) {
  const sim::Pack& pack = game.pack();
  for (sim::StepId id = pack.abilities[ability].run; id && !pack[id].step->traits().waits;
       id = pack[id].next) {
    const auto wait = pack[id].step->traits().target_wait;
    if (!wait) continue;
    sim::Targeting& targeting = *pack[wait->targeting].targeting;
    const sim::TargetingTraits traits = targeting.traits();
    return OpeningClaim{.traces = traits.traces,
                        .picks = traits.picks,
                        .switches_item = targeting.gives() == sim::TargetDataKind::kItemSwitch,
                        .range = constant_named(targeting, "range"),
                        .radius = constant_named(targeting, "radius"),
                        .spread_degrees = constant_named(targeting, "spread"),
                        .tolerance = constant_named(*pack[id].step, "tolerance"),
                        .from_socket = static_cast<bool>(targeting.from),
                        .is_rolled = targeting.has_rolled_argument || traits.scatters};
  }
  return std::nullopt;
}

bool is_named_as_trigger(std::string_view tag) {
  constexpr std::array<std::string_view, 4> kUsualNames{".Attack", ".Fire", ".Shoot", ".Primary"};
  return std::ranges::any_of(kUsualNames, [&](std::string_view end) { return tag.ends_with(end); });
}

bool is_started_by_hand(const sim::Game& game, client::Id ability) {
  const sim::GameplayAbility& definition = game.pack().abilities[ability];
  return definition.triggers.empty() && definition.activate_on != sim::ActivateOn::kGrant &&
         definition.security != sim::SecurityPolicy::kServerOnly &&
         definition.security != sim::SecurityPolicy::kServerOnlyExecution;
}

bool is_the_servers_to_start(const sim::Game& game, const client::AbilitySpec& ability) {
  const sim::GameplayAbility& definition = game.pack().abilities[ability.ability];
  return definition.security != sim::SecurityPolicy::kClientOrServer &&
         (definition.activate_on == sim::ActivateOn::kGrant ||
          (!definition.triggers.empty() && ability.inputs.empty()));
}

bool may_be_cancelled(const sim::Game& game, client::Id ability) {
  const sim::SecurityPolicy security = game.pack().abilities[ability].security;
  return security == sim::SecurityPolicy::kClientOrServer ||
         security == sim::SecurityPolicy::kServerOnlyExecution;
}

}  // namespace gasworks::loadtest
