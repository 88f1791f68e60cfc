#include "sim/state/events.h"

#include <array>

namespace gasworks::sim {
namespace {

template <class Enum, class... Words>
std::string_view word_for(Enum value, Words... words) {
  return std::array<std::string_view, sizeof...(words)>{words...}.at(
      static_cast<std::size_t>(value));
}

}  // namespace

std::string_view name_of(ActivationResult result) {
  return word_for(result, "ok", "not_granted", "security", "inhibited", "on_cooldown", "cost",
                  "blocked_by_ability", "blocked_tags", "missing_tags", "condition",
                  "already_active", "limit_reached", "runs_elsewhere");
}

std::string_view name_of(TargetDataResult result) {
  return word_for(result, "valid", "cancelled", "wrong_kind", "too_old", "filtered", "out_of_range",
                  "no_line_of_sight", "missed", "mismatch", "hidden", "timeout");
}

std::string_view name_of(ApplicationResult result) {
  return word_for(result, "applied", "immune", "chance_failed", "requirements_unmet",
                  "missing_caller_value", "overflowed", "limit_reached", "not_predicted");
}

std::string_view name_of(Fault::Kind kind) {
  return word_for(kind, "chain_cut", "not_finite", "missing_caller_value", "limit_reached",
                  "inexact");
}

}  // namespace gasworks::sim
