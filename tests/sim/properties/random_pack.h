// Small packs in which everything reacts to everything.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "sim/pack/game.h"

namespace gasworks::test {

// Its effects are E0 to E7 and Quarantine, which makes its holder immune to the others. Its
// abilities are A0 to A5, and its one pawn is Hero.
inline constexpr int kRandomEffects = 8;
inline constexpr int kRandomAbilities = 6;

std::string random_pack_yaml(std::uint64_t seed);
std::shared_ptr<const sim::Game> load_game(const std::string& yaml);

}  // namespace gasworks::test
