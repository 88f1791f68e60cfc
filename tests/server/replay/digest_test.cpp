// The digest is frozen: it follows the play, and nothing else.
#include "server/replay/digest.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <set>
#include <vector>

#include "sim/rules/simulation.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

// One of everything that the digest covers.
sim::MatchState sample_state() {
  const sim::Game& game = *duel().game;
  sim::MatchState state{.tick = 7};
  state.world.team_scores = {1, -2};
  state.world.hazards.areas = {{.center = {1, 2, 3}, .radius = 4}};
  state.actors.resize(2);

  sim::Actor& actor = state.actors[1];
  actor = {.id = {1, 2}, .exists = true, .pawn = game.find_pawn("Hero"), .team = 2};
  actor.world.score = 3;
  actor.body = {{10, 20, 88}, {0.5F, 0, -1}, true};
  actor.aim = {90, -45};
  actor.random.key = 12345;
  actor.asc.attributes = {{game.find_attribute("Health"), 80, 85}};
  actor.asc.tags.entries = {{game.find_tag("State.Dead"), 2}};
  actor.asc.effects = {{.spec = {game.find_effect("Stun"), 2, {.source = {0, 1}}},
                        .stacks = 3,
                        .expires = sim::Time{500}}};
  actor.asc.abilities = {{game.find_ability("Shoot"), 4}};
  actor.asc.activations = {{.ability = game.find_ability("Channel"), .started = sim::Time{100}}};
  const auto& montages = game.pack().montages;
  const sim::Montage* chant = sim::find_by(montages, &sim::Montage::name, "Chant");
  actor.asc.montage.montage = sim::MontageId::at(chant - montages.data());
  actor.inventory = {{}, {game.find_item("Rifle"), {{game.find_attribute("item.Clip"), 29}}}};
  actor.world.hazards.projectiles = {
      {.position = {5, 6, 7}, .velocity = {600, 0, 0}, .expires = sim::Time{900}}};
  return state;
}

using StateChange = std::function<void(sim::MatchState&, sim::Actor&)>;

std::uint64_t digest_after(const StateChange& change) {
  sim::MatchState state = sample_state();
  change(state, state.actors[1]);
  return replay::StateDigest(duel().game->pack()).of(state);
}

// Worked out from the definition in docs/operations/replays.md, not by this code.
constexpr std::uint64_t kSampleDigest = 0xD36B65A3851A37CAU;

TEST(StateDigest, IsTheDocumentedOneWhateverTheBookkeeping) {
  EXPECT_EQ(digest_after([](auto&, auto&) {}), kSampleDigest);
  EXPECT_EQ(digest_after([](sim::MatchState& state, sim::Actor& actor) {
              state.timers_scheduled = 9;
              state.actors.emplace_back();
              actor.handles = 9;
              actor.asc.effects[0].handle = sim::Handle{9};
              actor.asc.activations[0].key = 9;
              actor.body.velocity.y = -0.0F;
            }),
            kSampleDigest);
}

TEST(StateDigest, NoticesEachChangeOfPlay) {
  using sim::Actor;
  using State = sim::MatchState;
  const std::vector<StateChange> changes{
      [](State& state, Actor&) { state.world.ended = true; },
      [](State& state, Actor&) {
        state.world.team_scores = {-2, 1};
      },
      [](State& state, Actor&) { state.world.hazards.areas[0].hidden = true; },
      [](State&, Actor& actor) { actor.exists = false; },
      [](State&, Actor& actor) { actor.body.position.x = std::nextafter(10.0F, 11.0F); },
      [](State&, Actor& actor) { actor.random.roll("Crit"); },
      [](State&, Actor& actor) { actor.asc.attributes[0].current = 84; },
      [](State&, Actor& actor) { actor.asc.attributes[0].base = 0x1p53; },
      [](State&, Actor& actor) { actor.asc.attributes[0].base = 0x1p53 - 1; },
      [](State&, Actor& actor) { actor.asc.tags.entries[0].count = 1; },
      [](State&, Actor& actor) { actor.asc.effects[0].expires += sim::Duration{1}; },
      [](State&, Actor& actor) { actor.asc.abilities[0].level = 5; },
      [](State&, Actor& actor) { actor.asc.activations.clear(); },
      [](State&, Actor& actor) { actor.asc.montage = {}; },
      [](State&, Actor& actor) { std::swap(actor.inventory[0], actor.inventory[1]); },
      [](State&, Actor& actor) { actor.world.hazards.projectiles[0].velocity.z = 1; }};
  std::set<std::uint64_t> seen{kSampleDigest};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    EXPECT_TRUE(seen.insert(digest_after(changes[i])).second) << "change " << i;
  }
}

}  // namespace
}  // namespace gasworks::test
