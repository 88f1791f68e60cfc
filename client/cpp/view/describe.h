// From the pack's terms to what a game is told.
#pragma once

#include <optional>

#include "client/cpp/description.h"
#include "client/cpp/state.h"
#include "wire/messages/content.h"

namespace gasworks::client {

// As far as the tables and the spec say.
AbilityDescription description_of(const msg::Content& tables, const AbilitySpec& spec);
void show_terms(const msg::AbilityTerms& terms, AbilityDescription& description);

std::optional<AttributeBounds> bounds_of(const msg::Content& tables, const State& state,
                                         const Entity& entity, Id attribute);

}  // namespace gasworks::client
