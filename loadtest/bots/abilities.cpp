#include "loadtest/bots/abilities.h"

#include <algorithm>
#include <array>
#include <cmath>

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

// The step at which it first waits for target data, if it waits for nothing before.
const sim::StepNode* opening_wait(const sim::Pack& pack, client::Id ability) {
  for (sim::StepId id = pack.abilities[ability].run; id && !pack[id].step->traits().waits;
       id = pack[id].next) {
    if (pack[id].step->traits().target_wait) return &pack[id];
  }
  return nullptr;
}

sim::Targeting& targeting_of(const sim::Pack& pack, const sim::StepNode& wait) {
  return *pack[wait.step->traits().target_wait.value_or(sim::TargetWait{}).targeting].targeting;
}

}  // namespace

std::optional<OpeningClaim> opening_claim(const sim::Game& game, client::Id ability) {
  const sim::StepNode* wait = opening_wait(game.pack(), ability);
  if (wait == nullptr) return std::nullopt;
  sim::Targeting& targeting = targeting_of(game.pack(), *wait);
  const sim::TargetingTraits traits = targeting.traits();
  return OpeningClaim{.traces = traits.traces,
                      .picks = traits.picks,
                      .switches_item = targeting.gives() == sim::TargetDataKind::kItemSwitch,
                      .range = constant_named(targeting, "range"),
                      .radius = constant_named(targeting, "radius"),
                      .spread_degrees = constant_named(targeting, "spread"),
                      .tolerance = constant_named(*wait->step, "tolerance"),
                      .from_socket = static_cast<bool>(targeting.from),
                      .is_rolled = targeting.has_rolled_argument || traits.scatters};
}

std::optional<client::TargetChoice> random_choice(const sim::Game& game, client::Id ability,
                                                  Dice& dice) {
  const sim::Pack& pack = game.pack();
  const sim::StepNode* wait = opening_wait(pack, ability);
  if (wait == nullptr) return std::nullopt;
  client::TargetChoice choice;
  const sim::Parameters parameters = sim::parameters_of(targeting_of(pack, *wait));
  for (const sim::Parameter& parameter : parameters.all()) {
    if (auto* const* flag = std::get_if<bool*>(&parameter.value);
        flag != nullptr && parameter.key == "strict" && **flag)
      return std::nullopt;
    if (auto* const* words = std::get_if<std::vector<sim::NameId>*>(&parameter.value);
        words != nullptr && !(*words)->empty()) {
      choice.enum_value = pack[(**words)[dice.index((*words)->size())]].name;
    }
    auto* const* fields = std::get_if<std::vector<sim::StructField>*>(&parameter.value);
    if (fields == nullptr) continue;
    for (const sim::StructField& field : **fields) {
      const double value = std::lerp(field.min, field.max, dice.between(0, 1));
      const bool is_whole = field.type != sim::StructField::Type::kFloat;
      choice.fields.push_back(
          {pack[field.name].name,
           is_whole ? std::clamp(std::round(value), std::ceil(field.min), std::floor(field.max))
                    : value});
    }
  }
  if (choice.enum_value.empty() && choice.fields.empty()) return std::nullopt;
  return choice;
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
