// Small packs in which everything reacts to everything.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "sim/pack/game.h"

namespace gasworks::test {

// Its effects are E0 to E7 and Quarantine, which makes its holder immune to the others. Its
// abilities are A0 to A5, and its one pawn is Hero.
inline constexpr int kRandomEffects = 8;
inline constexpr int kRandomAbilities = 6;

// The alternatives for each $word of random_pack.cpp.
using Grammar = std::map<std::string, std::vector<std::string>>;

// `changes` take the place of the usual words.
std::string random_pack_yaml(std::uint64_t seed, const Grammar& changes = {});
// 1 to 100, or as far as GASWORKS_PROPERTY_SEEDS asks. It stops at the first that fails.
void for_seeds(const std::function<void(std::uint64_t)>& property);
std::shared_ptr<const sim::Game> load_game(const std::string& yaml);

}  // namespace gasworks::test
