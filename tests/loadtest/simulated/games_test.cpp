// Bots learn each of the example games from its pack.
#include <gmock/gmock.h>

#include <set>

#include "sim/builtins/builtin_registry.h"
#include "sim/pack/game.h"
#include "tests/loadtest/simulated/play.h"

namespace gasworks::loadtest {
namespace {

struct ExampleGame {
  std::string name;
  int players;
};

class EachGame : public testing::TestWithParam<ExampleGame> {};

// Those of the pawns that players have, which no event starts.
std::set<std::string> players_abilities(const sim::Pack& pack) {
  std::set<std::string> names;
  for (const sim::Pawn& pawn : pack.pawns) {
    if (std::ranges::none_of(pawn.abilities,
                             [](const auto& granted) { return bool(granted.input); }))
      continue;
    for (const sim::GrantedAbility& granted : pawn.abilities) {
      if (pack[granted.ability].triggers.empty()) names.insert(pack[granted.ability].name);
    }
  }
  return names;
}

TEST_P(EachGame, BotsUseEveryAbility) {
  const std::string path = "examples/" + GetParam().name;
  const auto game = content::game_or_throw(content::load_pack(path, sim::builtin_registry()));
  const std::set<std::string> abilities = players_abilities(game->pack());
  ASSERT_GE(abilities.size(), 5U);
  test::LocalMatch host(path);
  play(host, {.players = GetParam().players}, std::chrono::seconds(180));
  for (const std::string& ability : abilities)
    EXPECT_GT(host.activations(ability + " ok"), 0) << ability;
}

INSTANTIATE_TEST_SUITE_P(, EachGame,
                         testing::Values(ExampleGame{"heroes", 6}, ExampleGame{"lanes", 4},
                                         ExampleGame{"dungeon", 3}),
                         [](const auto& game) { return game.param.name; });

}  // namespace

}  // namespace gasworks::loadtest
