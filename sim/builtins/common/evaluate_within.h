// How the world's steps read their numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>

#include "sim/geometry/level_shape.h"
#include "sim/pack/pack.h"
#include "sim/pack/precision.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {

// In centimetres: across the largest level.
inline constexpr float kLongestWay = 4 * kMaxLevelCoordinate;

// NaN is zero, so that none gets into a position.
inline float evaluate_within(const AbilityContext& ability, const Formula& formula, float lowest,
                             float highest, const Actor* target = nullptr) {
  const double value = ability.evaluate(formula, target);
  return static_cast<float>(std::clamp<double>(std::isnan(value) ? 0 : value, lowest, highest));
}

inline Team evaluate_team(const AbilityContext& ability, const Formula& formula,
                          const Actor* target = nullptr) {
  return static_cast<Team>(
      to_whole(ability.evaluate(formula, target), 0, std::numeric_limits<Team>::max()));
}

// Nothing, with a fault, for a number that is neither 0 nor one of the match's teams.
inline std::optional<Team> evaluate_match_team(const AbilityContext& ability,
                                               const Formula& formula,
                                               const Actor* target = nullptr) {
  const Team team = evaluate_team(ability, formula, target);
  const Team teams = ability.sim().pack().match.teams;
  if (teams == 0 || team <= teams) return team;
  ability.sim().report(
      Fault{ability.owner().id, Fault::Kind::kLimitReached,
            ability.ability().name + ": the match has no team " + std::to_string(team)});
  return std::nullopt;
}

// What is wrong with a team's number that is a constant, or nothing.
inline std::string check_team(const Pack& pack, const Formula& team) {
  const bool is_too_high = pack.match.teams > 0 && team.constant > pack.match.teams;
  return team.program || !(is_too_high || team.constant < 0)
             ? ""
             : "the match has no team " + value_text(team.constant);
}

}  // namespace gasworks::sim
