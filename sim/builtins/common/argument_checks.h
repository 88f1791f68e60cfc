// Checks of arguments that are constants.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "sim/pack/formula.h"

namespace gasworks::sim {

// What is wrong with a constant, or nothing. A formula's result is clamped as it runs instead.
std::string check_length(std::string_view key, const Formula& value);
std::string check_between(std::string_view key, const Formula& value, int lowest, int highest);
// The first that is not empty.
std::string first_of(std::initializer_list<std::string> problems);

}  // namespace gasworks::sim
