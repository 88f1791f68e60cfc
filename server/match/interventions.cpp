#include "server/match/interventions.h"

#include <cmath>
#include <utility>

#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/effects/application.h"
#include "sim/rules/effects/effect_spec.h"
#include "wire/checker.h"

namespace gasworks::match {
namespace {

Refusal unknown_name(const std::string& kind, std::string_view name) {
  return {Refusal::Kind::kUnknownName, "the pack has no " + kind + " " + wire::in_quotes(name)};
}

Refusal not_finite(const std::string& what) {
  return {Refusal::Kind::kRefused, what + " is not a finite number"};
}

}  // namespace

std::optional<Refusal> apply_named_effect(sim::Simulation& sim, sim::Actor& actor,
                                          const EffectRequest& request) {
  const sim::EffectId effect = sim.game().find_effect(request.effect);
  if (!effect) return unknown_name("effect", request.effect);
  if (!std::isfinite(request.level)) return not_finite("the level");

  sim::EffectSpec spec = sim::make_spec(sim, effect, &actor, request.level);
  for (const auto& [name, value] : request.caller_values) {
    const sim::TagId tag = sim.game().find_tag(name);
    if (!tag) return unknown_name("tag", name);
    if (!std::isfinite(value)) return not_finite("the caller value " + wire::in_quotes(name));
    spec.callers.push_back({tag, value});
  }
  const sim::ApplicationResult result = sim::apply_effect(sim, actor, std::move(spec)).result;
  if (result == sim::ApplicationResult::kApplied) return std::nullopt;
  return Refusal{Refusal::Kind::kRefused,
                 "the effect was refused: " + std::string(sim::name_of(result))};
}

std::optional<Refusal> send_named_event(sim::Simulation& sim, sim::Actor& actor,
                                        std::string_view tag, double magnitude) {
  const sim::TagId id = sim.game().find_tag(tag);
  if (!id) return unknown_name("tag", tag);
  if (!std::isfinite(magnitude)) return not_finite("the magnitude");
  sim::send_event(sim, actor,
                  {.tag = id, .instigator = actor.id, .target = actor.id, .magnitude = magnitude});
  return std::nullopt;
}

}  // namespace gasworks::match
