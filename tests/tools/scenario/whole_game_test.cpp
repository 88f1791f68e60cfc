// What scenarios can say of a whole game, and how the timeline tells one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "tests/tools/scenario/loading.h"

namespace gasworks::scenario {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kGameHead = R"(content:
  attribute_sets: {Core: {Health: 100}}
  effects: {Hurt: {modifiers: [{attribute: Health, magnitude: -2 * level}]}}
  items: {Gem: {stack: 9}, Ring: {attributes: {Shine: 4}}}
  abilities:
    Summon: {run: [{spawn_pawn: Imp}]}
    Scan: {activate_on: grant, run: [{select: enemies}, {log: {text: sees, value: target_count}}]}
    Ache: {run: [{apply_effect: Hurt}]}
    Throw:
      containers: {Hit: {effects: [Hurt]}}
      run: [{make_container_spec: {tag: Hit, as: it}}, {spawn_projectile: {spec: it, speed: 1000}}]
  pawns:
    Hero: {attribute_sets: [Core], abilities: [Summon, Throw, Ache], inventory: [Ring]}
    Imp: {abilities: [Scan]}
  match: {teams: 2}
scenarios:
  - name: a test
    actors: {a: {team: 1}, b: {team: 2, at: [200, 0, 88]}}
    steps:
)";

std::vector<std::string> run_game(std::initializer_list<std::string> steps,
                                  const RunOptions& options = {}) {
  std::string text = kGameHead;
  for (const std::string& step : steps) text += "      - " + step + '\n';
  const ScenarioFile file = load_text(text);
  if (file.diagnostics.has_errors()) return {file.diagnostics.text()};
  return run_scenario(file, file.scenarios.front(), options);
}

TEST(WholeGameScenarios, EveryExpectationCanFailAndSaysWhatItFound) {
  const std::pair<std::string, std::string> cases[] = {
      {"attributes: {Health: {above: 100}}", "Health above 100, found 100"},
      {"attributes: {Health: {below: 100}}", "Health below 100, found 100"},
      {"attributes: {Health: {at_least: 101, at_most: 200}}",
       "Health at least 101 and at most 200, found 100"},
      {"attributes: {Health: {at_most: 99}}", "Health at most 99, found 100"},
      {"position: [{above: 1}, 0, 88]", "position [above 1, 0, 88]"},
      {"levels: {Summon: 2}", "level of Summon 2, found 1"},
      {"items: {Gem: 1}", "count of Gem 1, found 0"},
      {"slots: {0: empty}", "nothing in slot 0, found Ring"},
      {"slots: {1: {count: 1}}", "count in slot 1 1, found 0"},
      {"slots: {0: {attributes: {item.Shine: 5}}}", "item.Shine in slot 0 5, found 4"},
      {"drops: {Gem: 1}", "drops of Gem 1, found 0"},
      {"team: 2", "team 2, found 1"},
      {"pawn: Imp", "pawn Imp, found Hero"},
      {"summons: {Hero: 1}", "summons of Hero 1, found 0"},
      {"pawns: {Hero: 1}", "count of Hero 1, found 2"},
      {"gone: [b]", "b gone, found it present"},
      {"does_not_see: [b]", "b not seen, found it seen"},
      {"distance: {b: {below: 100}}", "distance to b below 100, found 200"},
      {"team_scores: [0, 1]", "score of team 2 1, found 0"},
      {"winner: draw", "winner draw, found undecided"},
  };
  for (const auto& [expectation, message] : cases) {
    EXPECT_THAT(run_game({"expect: {" + expectation + "}"}),
                ElementsAre(HasSubstr("a: expected " + message)));
  }
}

TEST(WholeGameScenarios, AMistakeNamesItsCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"expect: {attributes: {Health: '> 5'}}", "limits such as {above: 5}"},
      {"expect: {attributes: {Health: {abov: 5}}}", "did you mean \"above\""},
      {"expect: {team_scores: [1]}", "the match has 2 teams"},
      {"expect: {actor: match, score: 0}", "the pack gives the match no attributes"},
      {"spawn: {as: B}", "there is already an actor named"},
      {"name: {as: imp, pawn: Imp}", "there is no Imp to be named imp"},
  };
  for (const auto& [step, message] : cases)
    EXPECT_THAT(run_game({step}), ElementsAre(HasSubstr(message)));
}

TEST(WholeGameScenarios, TheTimelineNamesSummonsAndSaysWhomAQueryFoundAndWhereAProjectileWent) {
  std::ostringstream timeline;
  run_game({"activate: {ability: Throw}", "wait: 1", "activate: {ability: Summon}",
            "activate: {ability: Summon}"},
           {.explain = &timeline});
  EXPECT_THAT(timeline.str(), AllOf(HasSubstr("a: Throw's projectile strikes b at [1"),
                                    HasSubstr("a's Imp: Scan finds b\n"),
                                    HasSubstr("a's Imp#2: Scan logs: sees 1\n")));
}

TEST(WholeGameScenarios, TheTimelineCanFollowOneActorAndItsSummons) {
  std::ostringstream timeline;
  run_game({"activate: {ability: Summon}", "activate: {actor: b, ability: Ache}",
            "apply_effect: {effect: Hurt, level: 3}"},
           {.explain = &timeline, .follow = "A"});
  EXPECT_THAT(timeline.str(), AllOf(HasSubstr("a's Imp: spawns"), HasSubstr("where level = 3"),
                                    Not(HasSubstr("where level = 1")), Not(HasSubstr(" b: "))));
}

}  // namespace

}  // namespace gasworks::scenario
