// Compiles a formula's text for the simulation's stack machine.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "content/draft/draft.h"

namespace gasworks::content {

// Adds a program to the pack. What the formula may name depends on the draft's scope.
sim::Formula compile_formula(const Node& scalar, Draft& draft);

// Whether a formula reads this word as something other than a variable.
bool is_formula_keyword(std::string_view word, const sim::Registry& registry);

// The error for a word that is none of `variables` and nothing else either.
std::string unknown_value_message(std::string_view word, std::span<const sim::NameId> variables,
                                  const Draft& draft);

}  // namespace gasworks::content
