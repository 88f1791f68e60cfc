// A thin client's own state is made anew only when its sources change, so they must leave out
// nothing. What it then reads is what the server projected.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <string>

#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"
#include "tests/support/match/match_rig.h"
#include "wire/content.h"
#include "wire/view/projection.h"
#include "wire/world_view.h"

namespace gasworks::match {
namespace {

sim::Command any_command_for(const sim::Actor& actor, std::mt19937& random) {
  using Kind = sim::Command::Kind;
  constexpr std::array kKinds{Kind::kPress,    Kind::kRelease,       Kind::kActivate,
                              Kind::kActivate, Kind::kCancelAbility, Kind::kConfirmTargeting};
  const sim::AbilityGrant& grant = actor.asc.grants[random() % actor.asc.grants.size()];
  return {
      .kind = kKinds[random() % std::size(kKinds)], .input = grant.input, .ability = grant.ability};
}

void expect_same_state(const wire::OwnState& read, const wire::OwnState& projected) {
  EXPECT_TRUE(read.fields == projected.fields);
  EXPECT_TRUE(read.attributes == projected.attributes);
  EXPECT_TRUE(read.tags == projected.tags);
  EXPECT_TRUE(read.abilities == projected.abilities);
  EXPECT_TRUE(std::ranges::is_permutation(read.bindings, projected.bindings));
  EXPECT_TRUE(read.effects == projected.effects);
  EXPECT_TRUE(read.slots == projected.slots);
  EXPECT_TRUE(read.item_attributes == projected.item_attributes);
  EXPECT_EQ(read.equipped_slot, projected.equipped_slot);
  EXPECT_TRUE(read.target_requests == projected.target_requests);
}

void expect_sources_to_cover_own_state(const content::LoadedPack& pack) {
  const auto game = content::game_or_throw(pack);
  sim::Simulation sim(game, {.level = game->pack().match.level});
  const sim::PawnId pawn = game->pack().match.pawn;
  sim::Actor& own = *sim::spawn_actor(sim, {pawn, 1, sim::Control::kClient, {0, 0, 88}});
  sim::Actor& enemy = *sim::spawn_actor(sim, {pawn, 2, sim::Control::kClient, {120, 0, 88}, 180});
  own.server_aims = enemy.server_aims = true;
  std::mt19937 random(1);
  wire::OwnStateSources sources;
  wire::OwnState state;
  const msg::Content content = wire::encode_content(*game, {});
  wire::WorldView view;
  wire::OwnState read;
  int unchanged = 0;
  int changed = 0;
  for (int tick = 0; tick < 6000; ++tick) {
    sim::Actor& acting = random() % 2 == 0 ? own : enemy;
    if (random() % 4 == 0) {
      sim::handle_command(sim, acting, any_command_for(acting, random), sim.state.tick, sim.now());
    }
    sim::run_tick(sim);
    sim.clear_reports();
    const wire::OwnStateSources old_sources = sources;
    const wire::OwnState old_state = state;
    wire::gather_own_sources(own, sources);
    wire::project_own(sim, own, wire::Scope::kSent, state);
    std::string change;
    wire::write_own_change(wire::ProtoWriter(change), old_state, state);
    ASSERT_TRUE(sources != old_sources || change.empty()) << "tick " << tick;
    ++(sources == old_sources ? unchanged : changed);

    msg::Update update;
    ASSERT_TRUE(update.ParseFromString(change));
    update.set_tick(sim.state.tick);
    ASSERT_EQ(wire::apply_update(view, update, content), std::nullopt);
    wire::read_own_state(view.own, read);
    expect_same_state(read, state);
    ASSERT_FALSE(testing::Test::HasFailure()) << "tick " << tick;
  }
  EXPECT_GT(unchanged, 1000);
  EXPECT_GT(changed, 200);
}

TEST(OwnStateSources, ChangeWheneverTheOwnStateDoesAndAClientReadsItWhole) {
  expect_sources_to_cover_own_state(test::duel());
  expect_sources_to_cover_own_state(content::load_pack("examples/arena", sim::builtin_registry()));
}

}  // namespace
}  // namespace gasworks::match
