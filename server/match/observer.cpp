#include "server/match/observer.h"

#include <vector>

#include "sim/state/events.h"

namespace gasworks::match {
namespace {

template <class Result>
std::vector<std::string_view> names_through(Result last) {
  std::vector<std::string_view> names;
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    names.push_back(sim::name_of(static_cast<Result>(value)));
  }
  return names;
}

}  // namespace

std::span<const std::string_view> activation_result_names() {
  static const auto kNames = names_through(sim::ActivationResult::kLimitReached);
  return kNames;
}

std::span<const std::string_view> target_result_names() {
  static const auto kNames = names_through(sim::TargetDataResult::kTimeout);
  return kNames;
}

}  // namespace gasworks::match
