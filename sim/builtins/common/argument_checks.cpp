#include "sim/builtins/common/argument_checks.h"

namespace gasworks::sim {

std::string check_length(std::string_view key, const Formula& value) {
  if (value.program || value.constant >= 0) return {};
  return std::string(key) + " cannot be negative";
}

std::string check_between(std::string_view key, const Formula& value, int lowest, int highest) {
  if (value.program || (value.constant >= lowest && value.constant <= highest)) return {};
  return std::string(key) + " must be from " + std::to_string(lowest) + " to " +
         std::to_string(highest);
}

std::string first_of(std::initializer_list<std::string> problems) {
  for (const std::string& problem : problems) {
    if (!problem.empty()) return problem;
  }
  return {};
}

}  // namespace gasworks::sim
