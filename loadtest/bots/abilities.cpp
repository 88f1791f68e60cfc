#include "loadtest/bots/abilities.h"

#include <algorithm>
#include <array>

#include "sim/pack/game.h"
#include "sim/targeting/wait_target_data.h"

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

std::string_view choice_named(sim::Configurable& node, std::string_view key) {
  const sim::Parameters parameters = sim::parameters_of(node);
  const sim::Parameter* parameter = sim::find_by(parameters.all(), &sim::Parameter::key, key);
  const auto* choice = parameter != nullptr ? std::get_if<sim::Choice>(&parameter->value) : nullptr;
  return choice != nullptr ? choice->words[*choice->index] : "";
}

bool is_rolled(sim::Targeting& targeting) {
  return targeting.has_rolled_argument || (choice_named(targeting, "pattern") == "random" &&
                                           constant_named(targeting, "spread") != 0.0F);
}

}  // namespace

std::optional<OpeningClaim> opening_claim(const sim::Game& game, client::Id ability) {
  const sim::Pack& pack = game.pack();
  for (sim::StepId id = pack.abilities[ability].run; id && pack[id].kind != "wait";
       id = pack[id].next) {
    const sim::WaitTargetData* wait = sim::WaitTargetData::in(pack[id]);
    if (wait == nullptr) continue;
    const sim::TargetingNode& node = pack[wait->targeting()];
    return OpeningClaim{.kind = node.kind,
                        .range = constant_named(*node.targeting, "range"),
                        .radius = constant_named(*node.targeting, "radius"),
                        .spread_degrees = constant_named(*node.targeting, "spread"),
                        .tolerance = constant_named(*pack[id].step, "tolerance"),
                        .from_socket = static_cast<bool>(node.targeting->from),
                        .is_rolled = is_rolled(*node.targeting)};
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
