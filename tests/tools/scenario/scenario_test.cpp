// The scenario runner itself: what it refuses, how it fails, and what it reports.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "sim/builtins/builtin_registry.h"
#include "tests/tools/scenario/loading.h"
#include "tools/scenario/junit.h"
#include "tools/scenario/load.h"
#include "tools/scenario/run.h"
#include "tools/scenario/sync_test.h"

namespace gasworks::scenario {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kHead = R"(content:
  attribute_sets: {Core: {Health: {default: 100, min: 0}, Power: 10}, Rare: {Luck: 0}}
  effects:
    Hurt: {modifiers: [{attribute: Health, magnitude: -2 * source.Power}]}
    Clock: {duration: infinite, period: 0.001, execute_on_application: false,
            modifiers: [{attribute: Power, magnitude: 1}]}
  abilities: {Bolt: {cooldown: 1}}
  pawns: {Hero: {attribute_sets: [Core], abilities: [Bolt]}}
scenarios:
  - name: a test
    actors: {a: {pawn: Hero}, b: {pawn: Hero, at: [200, 0, 88]}}
    steps:
)";

// The first step is on line 13.
ScenarioFile load_steps(std::initializer_list<std::string> steps) {
  std::string text = kHead;
  for (const std::string& step : steps) text += "      - " + step + '\n';
  return load_text(text);
}

std::vector<std::string> run_steps(std::initializer_list<std::string> steps,
                                   const RunOptions& options = {}) {
  const ScenarioFile file = load_steps(steps);
  if (file.diagnostics.has_errors()) return {file.diagnostics.text()};
  return run_scenario(file, file.scenarios.front(), options);
}

TEST(ScenarioRunner, EveryExpectationCanFailAndSaysWhatItFound) {
  const std::pair<std::string, std::string> cases[] = {
      {"attributes: {Health: 99.98}", "Health 99.98, found 100"},
      {"attributes: {Luck: 0}", "Luck 0, found no such attribute"},
      {"base: {Power: 11}", "base Power 11, found 10"},
      {"tags: [State.Dead]", "the tag State.Dead, found [Cooldown.Bolt]"},
      {"no_tags: [Cooldown]", "no tag Cooldown, found [Cooldown.Bolt]"},
      {"stacks: {Clock: 1}", "stacks of Clock 1, found 0"},
      {"active: [Bolt]", "Bolt active, found it not active"},
      {"not_granted: [Bolt]", "Bolt not granted, found it granted"},
      {"cooldown: {Bolt: 0}", "cooldown of Bolt 0, found 1"},
      {"charges: {Bolt: 1}", "charges of Bolt 1, found 0"},
      {"activation: cost", "activation cost, found ok"},
      {"target_data: valid", "target data valid, found no verdict"},
      {"position: [0, 2, 88], within: 1", "position [0, 2, 88] within 1, found [0, 0, 88"},
      {"equipped: 1", "equipped slot 1, found 0"},
      {"cues: {Cue.Hit: 1}", "count of Cue.Hit 1, found 0"},
      {"active_cues: {Cue.Hit: 1}", "active count of Cue.Hit 1, found 0"},
      {"score: 1", "score 1, found 0"},
      {"faults: 1", "faults 1, found 0"},
  };
  for (const auto& [expectation, message] : cases) {
    EXPECT_THAT(run_steps({"activate: {ability: Bolt}", "expect: {" + expectation + "}"}),
                ElementsAre(testing::AllOf(HasSubstr(".scenario.yaml:14:"),
                                           HasSubstr("at 0 s: a: expected " + message))));
  }
}

TEST(ScenarioRunner, ValuesMayDifferByAHundredthAndPositionsByFive) {
  EXPECT_THAT(run_steps({"expect: {attributes: {Health: 99.99}, position: [5, -5, 88]}"}),
              IsEmpty());
}

TEST(ScenarioRunner, ALargeValueThatIsOffByOneFailsAndIsShownInFull) {
  EXPECT_THAT(run_steps({"set_attribute: {attribute: Power, value: 9007199254740991}",
                         "expect: {attributes: {Power: 9007199254740992}}"}),
              ElementsAre(HasSubstr("expected Power 9007199254740992, found 9007199254740991")));
}

TEST(ScenarioRunner, AWaitRoundsUpToWholeTicks) {
  const auto milliseconds_in = [](const std::string& wait, int rate, int expected) {
    return run_steps({"apply_effect: {effect: Clock}", "wait: " + wait,
                      "expect: {attributes: {Power: " + std::to_string(10 + expected) + "}}"},
                     {.tick_rate = rate});
  };
  EXPECT_THAT(milliseconds_in("0", 10, 0), IsEmpty());
  EXPECT_THAT(milliseconds_in("0.3", 10, 300), IsEmpty());
  EXPECT_THAT(milliseconds_in("0.300001", 10, 400), IsEmpty());
  EXPECT_THAT(milliseconds_in("0.05", 30, 66), IsEmpty());
}

TEST(ScenarioRunner, AStepOnADespawnedActorFails) {
  EXPECT_THAT(run_steps({"despawn: {actor: b}", "expect: {actor: b, no_tags: [State]}"}),
              ElementsAre(HasSubstr("b has despawned")));
}

TEST(ScenarioRunner, TheTimelineShowsRefusalsAndHowANumberCameAbout) {
  std::ostringstream timeline;
  run_steps({"apply_effect: {effect: Hurt, from: b}", "activate: {ability: Bolt}",
             "activate: {ability: Bolt}"},
            {.explain = &timeline});
  EXPECT_THAT(timeline.str(), HasSubstr("-2 * source.Power = -20, where source.Power = 10"));
  EXPECT_THAT(timeline.str(), HasSubstr("a: Health 100 -> 80"));
  EXPECT_THAT(timeline.str(), HasSubstr("a: Bolt is refused: on_cooldown"));
}

TEST(ScenarioRunner, TheSyncTestCatchesStateThatACopyLacks) {
  const ScenarioFile file = load_steps({"wait: 1"});
  sim::Simulation sim(file.game, {});
  sim::spawn_actor(sim, file.scenarios.at(0).actors.at(0).spawn);
  EXPECT_EQ(run_twice(sim, file.game, [](sim::Simulation& s) { s.state.actors[0].team = 1; }),
            std::nullopt);
  sim::Team hidden = 0;
  EXPECT_NE(
      run_twice(sim, file.game, [&](sim::Simulation& s) { s.state.actors[0].team = ++hidden; }),
      std::nullopt);
}

TEST(ScenarioLoading, EachMistakeIsNamedWithItsPlace) {
  const std::pair<std::string, std::string> cases[] = {
      {"activte: {ability: Bolt}", R"(13:9: unknown step "activte"; did you mean "activate"?)"},
      {"activate: {ability: Blot}", R"(13:29: unknown ability "Blot"; did you mean "Bolt"?)"},
      {"activate: {}", R"(missing key "ability")"},
      {"expect: {actor: c, equipped: 0}", R"(unknown actor "c")"},
      {"expect: {atributes: {Health: 1}}", R"(did you mean "attributes"?)"},
      {"expect: {activation: on_cooldwn}", R"(did you mean "on_cooldown"?)"},
      {"expect: {within: 3}", R"("within" goes with "position")"},
      {"target_data: {ability: Bolt}", "exactly one of"},
      {"{wait: 1, expect: {}}", "expected one step"},
      {"add_tag: {tag: A..B}", "A..B"},
      {"wait: -1", "13:15"},
      {"wait: .nan", "13:15"},
  };
  for (const auto& [step, message] : cases) {
    const ScenarioFile file = load_steps({step});
    EXPECT_THAT(file.diagnostics.text(), HasSubstr(message));
    EXPECT_THAT(file.scenarios, IsEmpty()) << step;
  }
}

TEST(ScenarioLoading, AFileThatCouldTestNothingIsRefused) {
  for (const char* text : {"", "content: {}\nscenarios: []", "content: nowhere\nscenarios: [{}]",
                           "content: {}\nscenarios: [{name: x, actors: {}, steps: []}]"}) {
    EXPECT_TRUE(load_text(text).diagnostics.has_errors()) << text;
  }
  EXPECT_THAT(load_steps({"wait: 50000", "wait: 50000"}).diagnostics.text(), HasSubstr("a day"));
}

TEST(ScenarioLoading, APackThatDeclaresItsTagsCatchesAMisspeltOneInAStep) {
  std::string text = kHead;
  text.insert(text.find('\n'), "\n  tags: [State.Dead]");
  EXPECT_THAT(load_text(text + "      - expect: {no_tags: [State.Daed]}").diagnostics.text(),
              HasSubstr(R"(did you mean "State.Dead"?)"));
}

TEST(JUnitReport, CountsAndEscapes) {
  const SuiteResult suite = {"f",
                             {{"a<b>&\"c\"\x01"}, {"fails", 0, {"why"}}, {"x", 0, {"y"}, true}}};
  const std::string xml = junit_xml({&suite, 1});
  EXPECT_THAT(xml, HasSubstr(R"(tests="3" failures="1" errors="1")"));
  EXPECT_THAT(xml, HasSubstr(R"(name="a&lt;b&gt;&amp;&quot;c&quot; ")"));
  EXPECT_THAT(xml, HasSubstr(R"(<failure message="why">)"));
}

}  // namespace
}  // namespace gasworks::scenario
