// Scenarios played through the SDK: the examples pass, and what fails for a player does not.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <random>
#include <sstream>

#include "sim/builtins/builtin_registry.h"
#include "tools/scenario/latency/play.h"
#include "tools/scenario/load.h"

namespace gasworks::scenario {
namespace {

using std::chrono::milliseconds;

constexpr const char* kRemotePack = R"(content:
  attribute_sets: {Vitals: {Health: 100}}
  effects: {Hurt: {modifiers: [{attribute: Health, magnitude: -10}]}}
  abilities:
    Shot:
      cooldown: 2
      run:
        - wait_target_data: {targeting: &line {kind: line, range: 2000}}
        - &hurt {apply_effect: {effect: Hurt, to: targets}}
    Hasty: {run: [{wait_target_data: {targeting: *line, on_valid: []}}, *hurt]}
    Daily: {cooldown: 86400}
    Die: {cooldown: 30, owned_tags: [State.Dead], stay_active: true}
    Goal: {triggers: [{event: Event.Goal}], run: [add_score]}
  pawns:
    Hero:
      attribute_sets: [Vitals]
      abilities: [Shot, Hasty, Goal, Daily, Die]
      respawn: {when: {any: [State.Dead]}, after: 2}
scenarios:
  - name: a test
)";

constexpr const char* kFoeIsHit = "{expect: {actor: foe, attributes: {Health: 90}}}";

ScenarioFile duel_of(const std::string& me, const std::string& steps) {
  const std::filesystem::path path =
      std::filesystem::path(testing::TempDir()) /
      ("gasworks-" + std::to_string(std::random_device()()) + ".scenario.yaml");
  std::ofstream(path) << kRemotePack << "    actors: {me: {" << me
                      << "}, foe: {at: [500, 0, 88]}}\n"
                      << "    steps: [" << steps << "]\n";
  ScenarioFile file = load_scenario_file(path, sim::builtin_registry());
  std::filesystem::remove(path);
  if (file.diagnostics.has_errors()) throw std::invalid_argument(file.diagnostics.text());
  return file;
}

PlayResult play_duel(const std::string& me, const std::string& steps,
                     const RunOptions& options = {}) {
  const ScenarioFile file = duel_of(me, steps);
  return play_scenario(file, file.scenarios.front(), options, {{milliseconds(200)}});
}

TEST(ScenariosWithLatency, TheExamplesPassAtEveryTickRateAndLatency) {
  for (const char* folder : {"examples/arena", "examples/cookbook", "examples/heroes",
                             "examples/lanes", "examples/dungeon"}) {
    const std::vector<std::filesystem::path> paths = find_scenario_files(folder);
    ASSERT_FALSE(paths.empty());
    for (const std::filesystem::path& path : paths) {
      const ScenarioFile file = load_scenario_file(path, sim::builtin_registry());
      ASSERT_FALSE(file.diagnostics.has_errors()) << file.diagnostics.text();
      for (const Scenario& scenario : file.scenarios) {
        for (const int rate : {10, 30, 60, 120}) {
          for (const int latency : {0, 100, 250}) {
            const RunOptions options{.tick_rate = rate, .sync_test = latency == 100};
            EXPECT_THAT(play_scenario(file, scenario, options, {{milliseconds(latency)}}).failures,
                        testing::IsEmpty())
                << scenario.name << ", at " << rate << " Hz and " << latency << " ms";
          }
        }
      }
    }
  }
}

TEST(ScenariosWithLatency, APlayersOwnPartOfEachGameIsPredicted) {
  for (const std::filesystem::path& path : find_scenario_files("tests/tools/scenario/predicted")) {
    const ScenarioFile file = load_scenario_file(path, sim::builtin_registry());
    ASSERT_FALSE(file.scenarios.empty()) << file.diagnostics.text();
    for (const Scenario& scenario : file.scenarios) {
      const PlayResult played = play_scenario(file, scenario, {}, {{milliseconds(200)}});
      EXPECT_THAT(played.failures, testing::IsEmpty()) << scenario.name;
      EXPECT_TRUE(played.had_player && !played.scripted_claims) << scenario.name;
      EXPECT_EQ(played.corrections, 0U) << scenario.name;
    }
  }
}

TEST(ScenariosWithLatency, AnAbilityThatDoesNothingForAClientFails) {
  const ScenarioFile file = duel_of("", std::string("{activate: {ability: Hasty}}, ") + kFoeIsHit);
  EXPECT_THAT(run_scenario(file, file.scenarios.front(), {}), testing::IsEmpty());
  EXPECT_THAT(
      play_scenario(file, file.scenarios.front(), {}, {{milliseconds(0)}}).failures,
      testing::ElementsAre(testing::EndsWith("at 0 s: foe: expected Health 90, found 100")));
}

TEST(ScenariosWithLatency, WhatAClientMayNotDoFailsUnlessTheActorIsTheServers) {
  const std::string steps = "{activate: {ability: Goal}}, {expect: {score: 1}}";
  EXPECT_THAT(play_duel("", steps).failures,
              testing::Contains(testing::HasSubstr("a client may not start Goal")));
  const PlayResult servers = play_duel("control: server", steps);
  EXPECT_THAT(servers.failures, testing::IsEmpty());
  EXPECT_FALSE(servers.had_player);
}

TEST(ScenariosWithLatency, OnlyWhatTheClientCouldNotKnowIsACorrection) {
  const PlayResult foreseen =
      play_duel("",
                "{activate: {ability: Shot}}, {move: {direction: [0, 1]}}, {wait: 1}, "
                "{expect: {cooldown: {Shot: 1}}}");
  EXPECT_THAT(foreseen.failures, testing::IsEmpty());
  EXPECT_EQ(foreseen.corrections, 0U);
  const std::string hurt = "{apply_effect: {effect: Hurt}}";
  EXPECT_EQ(play_duel("", hurt + ", {wait: 1}, " + hurt).corrections, 2U);
}

TEST(ScenariosWithLatency, TheClientForeseesWhichCooldownsOutlastARespawn) {
  const PlayResult played =
      play_duel("",
                "{activate: {ability: Daily}}, {activate: {ability: Die}}, {wait: 3}, "
                "{expect: {cooldown: {Daily: 86397, Die: 0}}}");
  EXPECT_THAT(played.failures, testing::IsEmpty());
  EXPECT_EQ(played.corrections, 0U);
}

TEST(ScenariosWithLatency, ThePlayerAimsAtWhatItSees) {
  const std::string shoot =
      std::string("{aim: {at: foe}}, {activate: {ability: Shot}}, ") + kFoeIsHit;
  for (const char* before : {"{teleport: {actor: foe, at: [0, 900, 88]}}, ",
                             "{move: {actor: foe, direction: [0, 1]}}, {wait: 1}, "}) {
    EXPECT_THAT(play_duel("", before + shoot).failures, testing::IsEmpty()) << before;
  }
}

TEST(ScenariosWithLatency, ThePlayerWaitsToSeeOnlyWhereItMust) {
  const std::string shoot = std::string("{activate: {ability: Shot}}, ") + kFoeIsHit;
  const PlayResult moved =
      play_duel("yaw: 90", "{teleport: {actor: foe, at: [0, 900, 88]}}, " + shoot);
  EXPECT_THAT(moved.failures, testing::IsEmpty());
  EXPECT_TRUE(moved.waited_to_see);
  const PlayResult tagged = play_duel("", "{add_tag: {actor: foe, tag: Wet}}, " + shoot);
  EXPECT_THAT(tagged.failures, testing::IsEmpty());
  EXPECT_FALSE(tagged.waited_to_see);
}

TEST(ScenariosWithLatency, OnlyClaimsThatTheSdkWouldNotMakeAreScripted) {
  const std::string claim = "{target_data: {ability: Shot, hits: [foe]";
  const std::pair<std::string, bool> cases[] = {
      {kFoeIsHit, false},
      {claim + "}}, " + kFoeIsHit, false},
      {"{target_data: {ability: Shot, hits: []}}, {expect: {actor: foe, base: {Health: 100}}}",
       false},
      {claim + ", view_age: 0.6}}, {expect: {target_data: too_old}}", true},
      {"{wait: 0.5}, " + claim + "}}, " + kFoeIsHit, true},
      {"{wait: 1}, {expect: {target_data: timeout}}", true},
  };
  for (const auto& [steps, scripted] : cases) {
    const PlayResult result = play_duel("control: client", "{activate: {ability: Shot}}, " + steps);
    EXPECT_THAT(result.failures, testing::IsEmpty()) << steps;
    EXPECT_EQ(result.scripted_claims, scripted) << steps;
  }
}

TEST(ScenariosWithLatency, TheStepsGoOnAfterThePlayersPawnHasGone) {
  EXPECT_THAT(play_duel("", "{despawn: {}}, {wait: 3}, {activate: {ability: Shot}}").failures,
              testing::ElementsAre(testing::EndsWith("at 3 s: me has despawned")));
}

TEST(ScenariosWithLatency, TheTimelineIsThatOfARunWithNoNetwork) {
  const ScenarioFile file = duel_of("control: client",
                                    "{wait: 1}, {activate: {ability: Shot}}, "
                                    "{target_data: {ability: Shot, hits: [foe]}}, {wait: 3}");
  std::ostringstream alone;
  std::ostringstream remote;
  run_scenario(file, file.scenarios.front(), {.explain = &alone});
  play_scenario(file, file.scenarios.front(), {.explain = &remote}, {{milliseconds(250)}});
  EXPECT_EQ(remote.str(), alone.str());
}

}  // namespace
}  // namespace gasworks::scenario
