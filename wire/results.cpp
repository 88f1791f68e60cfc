#include "wire/results.h"

#include <array>
#include <utility>

namespace gasworks::wire {
namespace {

using Activation = sim::ActivationResult;
using Target = sim::TargetDataResult;

// The last of each stands in for what is not listed.
constexpr std::array kActivationResults{
    std::pair{Activation::kOk, v1::ACTIVATION_RESULT_OK},
    std::pair{Activation::kNotGranted, v1::ACTIVATION_RESULT_NOT_GRANTED},
    std::pair{Activation::kSecurity, v1::ACTIVATION_RESULT_SECURITY},
    std::pair{Activation::kInhibited, v1::ACTIVATION_RESULT_INHIBITED},
    std::pair{Activation::kOnCooldown, v1::ACTIVATION_RESULT_ON_COOLDOWN},
    std::pair{Activation::kCost, v1::ACTIVATION_RESULT_COST},
    std::pair{Activation::kBlockedByAbility, v1::ACTIVATION_RESULT_BLOCKED_BY_ABILITY},
    std::pair{Activation::kBlockedTags, v1::ACTIVATION_RESULT_BLOCKED_TAGS},
    std::pair{Activation::kMissingTags, v1::ACTIVATION_RESULT_MISSING_TAGS},
    std::pair{Activation::kCondition, v1::ACTIVATION_RESULT_CONDITION},
    std::pair{Activation::kAlreadyActive, v1::ACTIVATION_RESULT_ALREADY_ACTIVE},
    std::pair{Activation::kLimitReached, v1::ACTIVATION_RESULT_LIMIT_REACHED},
};

constexpr std::array kTargetResults{
    std::pair{Target::kValid, v1::TARGET_RESULT_VALID},
    std::pair{Target::kCancelled, v1::TARGET_RESULT_CANCELLED},
    std::pair{Target::kTimeout, v1::TARGET_RESULT_TIMEOUT},
    std::pair{Target::kWrongKind, v1::TARGET_RESULT_WRONG_KIND},
    std::pair{Target::kTooOld, v1::TARGET_RESULT_TOO_OLD},
    std::pair{Target::kFiltered, v1::TARGET_RESULT_FILTERED},
    std::pair{Target::kOutOfRange, v1::TARGET_RESULT_OUT_OF_RANGE},
    std::pair{Target::kNoLineOfSight, v1::TARGET_RESULT_NO_LINE_OF_SIGHT},
    std::pair{Target::kMissed, v1::TARGET_RESULT_MISSED},
    std::pair{Target::kHidden, v1::TARGET_RESULT_MISSED},
    std::pair{Target::kMismatch, v1::TARGET_RESULT_MISMATCH},
};

template <class To, class Table, class From>
To translate(const Table& table, From from) {
  for (const auto& pair : table) {
    if (std::get<From>(pair) == from) return std::get<To>(pair);
  }
  return std::get<To>(table.back());
}

}  // namespace

v1::ActivationResult encode_result(sim::ActivationResult result) {
  return translate<v1::ActivationResult>(kActivationResults, result);
}

v1::TargetResult encode_result(sim::TargetDataResult result) {
  return translate<v1::TargetResult>(kTargetResults, result);
}

sim::ActivationResult decode_result(v1::ActivationResult result) {
  return translate<sim::ActivationResult>(kActivationResults, result);
}

sim::TargetDataResult decode_result(v1::TargetResult result) {
  return translate<sim::TargetDataResult>(kTargetResults, result);
}

}  // namespace gasworks::wire
