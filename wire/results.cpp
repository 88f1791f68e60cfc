#include "wire/results.h"

#include <array>
#include <utility>

namespace gasworks::wire {
namespace {

using Activation = sim::ActivationResult;
using Target = sim::TargetDataResult;

// The last of each stands in for what is not listed.
constexpr std::array kActivationResults{
    std::pair{Activation::kOk, msg::ACTIVATION_RESULT_OK},
    std::pair{Activation::kNotGranted, msg::ACTIVATION_RESULT_NOT_GRANTED},
    std::pair{Activation::kSecurity, msg::ACTIVATION_RESULT_SECURITY},
    std::pair{Activation::kInhibited, msg::ACTIVATION_RESULT_INHIBITED},
    std::pair{Activation::kOnCooldown, msg::ACTIVATION_RESULT_ON_COOLDOWN},
    std::pair{Activation::kCost, msg::ACTIVATION_RESULT_COST},
    std::pair{Activation::kBlockedByAbility, msg::ACTIVATION_RESULT_BLOCKED_BY_ABILITY},
    std::pair{Activation::kBlockedTags, msg::ACTIVATION_RESULT_BLOCKED_TAGS},
    std::pair{Activation::kMissingTags, msg::ACTIVATION_RESULT_MISSING_TAGS},
    std::pair{Activation::kCondition, msg::ACTIVATION_RESULT_CONDITION},
    std::pair{Activation::kAlreadyActive, msg::ACTIVATION_RESULT_ALREADY_ACTIVE},
    std::pair{Activation::kLimitReached, msg::ACTIVATION_RESULT_LIMIT_REACHED},
};

constexpr std::array kTargetResults{
    std::pair{Target::kValid, msg::TARGET_RESULT_VALID},
    std::pair{Target::kCancelled, msg::TARGET_RESULT_CANCELLED},
    std::pair{Target::kTimeout, msg::TARGET_RESULT_TIMEOUT},
    std::pair{Target::kWrongKind, msg::TARGET_RESULT_WRONG_KIND},
    std::pair{Target::kTooOld, msg::TARGET_RESULT_TOO_OLD},
    std::pair{Target::kFiltered, msg::TARGET_RESULT_FILTERED},
    std::pair{Target::kOutOfRange, msg::TARGET_RESULT_OUT_OF_RANGE},
    std::pair{Target::kNoLineOfSight, msg::TARGET_RESULT_NO_LINE_OF_SIGHT},
    std::pair{Target::kMissed, msg::TARGET_RESULT_MISSED},
    std::pair{Target::kHidden, msg::TARGET_RESULT_MISSED},
    std::pair{Target::kMismatch, msg::TARGET_RESULT_MISMATCH},
};

template <class To, class Table, class From>
To translate(const Table& table, From from) {
  for (const auto& pair : table) {
    if (std::get<From>(pair) == from) return std::get<To>(pair);
  }
  return std::get<To>(table.back());
}

}  // namespace

msg::ActivationResult encode_result(sim::ActivationResult result) {
  return translate<msg::ActivationResult>(kActivationResults, result);
}

msg::TargetResult encode_result(sim::TargetDataResult result) {
  return translate<msg::TargetResult>(kTargetResults, result);
}

sim::ActivationResult decode_result(msg::ActivationResult result) {
  return translate<sim::ActivationResult>(kActivationResults, result);
}

sim::TargetDataResult decode_result(msg::TargetResult result) {
  return translate<sim::TargetDataResult>(kTargetResults, result);
}

}  // namespace gasworks::wire
