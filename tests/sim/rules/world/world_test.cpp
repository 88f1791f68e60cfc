// What scenarios cannot see of the world: the match's result, limits, and a client's prediction.

#include "sim/rules/world/world.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/slice.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/score.h"

namespace gasworks::sim {
namespace {

constexpr const char* kWorldPack = R"(
attribute_sets: {Core: {Health: 100}}
effects: {Hurt: {modifiers: [{attribute: Health, magnitude: -1}]}}
abilities:
  Grenade:
    containers: &containers {Container.Hurt: {effects: [Hurt]}}
    run:
      - &load {make_container_spec: {tag: Container.Hurt, as: shot}}
      - spawn_projectile: {spec: shot, speed: 900, gravity: 980, bounce: 0.5, fuse: 30}
  Cloud:
    containers: *containers
    run: [*load, {spawn_area: {spec: shot, radius: 100, period: 1}}]
  Dash: {run: [{root_motion: {direction: left, distance: 500, duration: 0.45}}]}
  Nonsense:
    containers: *containers
    run:
      - set: {nan: sqrt(0 - level), huge: 1 / (level - 1)}
      - *load
      - spawn_projectile: {spec: shot, speed: huge, gravity: nan, radius: nan, bounce: huge, homing: huge, fuse: huge}
      - spawn_area: {spec: shot, radius: huge, period: nan, delay: nan, duration: 0.01}
      - launch: {speed: huge, up: nan}
      - blink: nan
      - add_score: huge
      - root_motion: {distance: huge, duration: nan}
pawns: {Hero: {attribute_sets: [Core], abilities: [Grenade, Cloud, Dash, Nonsense]}}
levels: {Yard: {floor: true, boxes: [{center: [400, 0, 100], half_extent: [10, 900, 300]}]}}
)";

Simulation start_world(const std::string& match = "{}") {
  const auto game = content::game_or_throw(
      content::load_pack_text(kWorldPack + ("match: " + match), builtin_registry()));
  return {game, {.level = game->find_level("Yard")}};
}

Actor& join(Simulation& sim, Team team = 0) {
  return *spawn_actor(sim, {sim.game().find_pawn("Hero"), team, Control::kClient});
}

void use(Simulation& sim, Actor& actor, const char* ability) {
  const Command command{.kind = Command::Kind::kActivate,
                        .ability = sim.game().find_ability(ability)};
  handle_command(sim, actor, command, sim.state.tick, sim.now());
  settle(sim);
}

void run_ticks(Simulation& sim, int ticks) {
  for (int i = 0; i < ticks; ++i) run_tick(sim);
}

}  // namespace

TEST(Match, ATeamWinsAtTheScoreLimitAndThenScoresStand) {
  Simulation sim = start_world("{teams: 2, score_limit: 5, time_limit: 1}");
  Actor& loser = join(sim, 1);
  add_score(sim, loser, 4);
  add_score(sim, join(sim, 2), 3);
  EXPECT_FALSE(sim.state.world.ended);
  add_score(sim, join(sim, 2), 2);
  add_score(sim, loser, 9);
  run_ticks(sim, 60);

  const WorldState& world = sim.state.world;
  EXPECT_TRUE(world.ended);
  EXPECT_EQ(world.team_scores, (std::vector{4, 5}));
  EXPECT_EQ(world.result.reason, MatchResult::Reason::kScoreLimit);
  EXPECT_EQ(world.result.winning_team, 2);
  EXPECT_FALSE(world.result.winner);
  EXPECT_EQ(std::ranges::count_if(
                sim.events,
                [](const Event& event) { return std::holds_alternative<MatchEnded>(event.what); }),
            1);
}

TEST(Match, WithoutTeamsTheBestPlayerWinsWhenTimeRunsOut) {
  Simulation sim = start_world("{time_limit: 1}");
  add_score(sim, join(sim), 1);
  Actor& best = join(sim);
  add_score(sim, best, 2);
  run_ticks(sim, 29);
  EXPECT_FALSE(sim.state.world.ended);
  run_ticks(sim, 1);
  EXPECT_TRUE(sim.state.world.ended);
  EXPECT_EQ(sim.state.world.result.reason, MatchResult::Reason::kTimeLimit);
  EXPECT_EQ(sim.state.world.result.winner, best.id);
}

TEST(Match, ASharedBestScoreIsADraw) {
  for (const char* match : {"{time_limit: 1}", "{time_limit: 1, teams: 3}"}) {
    Simulation sim = start_world(match);
    add_score(sim, join(sim, 1), 2);
    add_score(sim, join(sim, 2), 2);
    add_score(sim, join(sim, 3), 1);
    run_ticks(sim, 30);
    EXPECT_TRUE(sim.state.world.ended);
    EXPECT_EQ(sim.state.world.result.winning_team, 0);
    EXPECT_FALSE(sim.state.world.result.winner);
  }
}

TEST(Match, ANewcomerJoinsTheSmallestTeam) {
  EXPECT_EQ(choose_team(start_world()), 0);
  Simulation sim = start_world("{teams: 2}");
  EXPECT_EQ(join(sim, choose_team(sim)).team, 1);
  Actor& second = join(sim, choose_team(sim));
  EXPECT_EQ(second.team, 2);
  despawn_actor(sim, second);
  EXPECT_EQ(choose_team(sim), 2);
}

TEST(World, PastItsLimitAnActorsOldestProjectileOrAreaGoes) {
  Simulation sim = start_world();
  Actor& actor = join(sim);
  use(sim, actor, "Grenade");
  const Handle first = actor.world.hazards.projectiles.at(0).handle;
  for (int i = 0; i < 200; ++i) {
    use(sim, actor, "Grenade");
    use(sim, actor, "Cloud");
  }
  EXPECT_EQ(actor.world.hazards.projectiles.size(), kMaxProjectilesPerActor);
  EXPECT_EQ(find_by(actor.world.hazards.projectiles, &Projectile::handle, first), nullptr);
  EXPECT_EQ(actor.world.hazards.areas.size(), kMaxAreasPerActor);
  EXPECT_EQ(actor.timers.size(), kMaxAreasPerActor);
}

TEST(World, FormulasThatAreNotFiniteLeaveEveryPositionFinite) {
  Simulation sim = start_world();
  Actor& actor = join(sim);
  use(sim, actor, "Nonsense");
  ASSERT_EQ(actor.world.hazards.projectiles.size(), 1);
  for (int tick = 0; tick < 60; ++tick) {
    run_tick(sim);
    ASSERT_TRUE(std::isfinite(glm::length(actor.body.position + actor.body.velocity)));
    for (const Projectile& projectile : actor.world.hazards.projectiles) {
      ASSERT_TRUE(std::isfinite(glm::length(projectile.position + projectile.velocity)));
    }
  }
  EXPECT_TRUE(actor.world.hazards.projectiles.empty());
  EXPECT_TRUE(actor.world.hazards.areas.empty());
}

TEST(World, AClientStepsItsRootMotionAndProjectilesToTheServersBits) {
  Simulation server = start_world();
  Actor& actor = join(server);
  use(server, actor, "Grenade");
  use(server, actor, "Dash");
  run_ticks(server, 3);

  const auto game = content::game_or_throw(content::load_pack_text(kWorldPack, builtin_registry()));
  Simulation client(game, {.level = game->find_level("Yard"), .role = Role::kPredictingClient});
  client.state.tick = server.state.tick;
  client.state.now = server.state.now;
  Actor slice = actor;
  redact_for_owner(server.pack(), slice);
  const Actor& predicted = restore_slice(client, slice);

  for (int tick = 0; tick < 150; ++tick) {
    run_tick(server);
    run_tick(client);
    ASSERT_EQ(predicted.body, actor.body);
    ASSERT_EQ(predicted.world.hazards.projectiles.at(0).position,
              actor.world.hazards.projectiles.at(0).position);
  }
  EXPECT_NEAR(predicted.body.position.y, -500, 0.01);
  EXPECT_EQ(predicted.world.hazards.projectiles.at(0).phase, Projectile::Phase::kResting);
}

}  // namespace gasworks::sim
