// Matches that share a worker. Its clock is moved by their counted work, so no test here depends on
// the machine, but for the last two, which run a real server and judge no time.
#include "server/lobby/work_budget.h"

#include <gmock/gmock.h>

#include "server/lobby/pulse.h"
#include "tests/support/match/brawl.h"
#include "tests/support/match/match_rig.h"
#include "tests/support/server/test_player.h"
#include "tests/support/server/test_server.h"
#include "tests/support/workloads/workloads.h"

namespace gasworks::lobby {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr const char* kHogsPack = "tests/server/lobby/hogs.yaml";

std::shared_ptr<const match::MatchContent> hogs() {
  static const auto content = match::prepare_content(
      content::game_or_throw(content::load_pack(kHogsPack, sim::builtin_registry())));
  return content;
}

// A match with one player, who hears everything and says nothing.
struct Tenant {
  explicit Tenant(const char* pawn, const ops::Limits& limits = {},
                  std::shared_ptr<const match::MatchContent> content = hogs())
      : match(std::move(content), {.limits = limits.match}, reports), budget(limits, match) {
    msg::Join join;
    join.set_player_id("ann");
    join.set_pawn(pawn);
    match.join(join, {}, std::make_shared<test::RigPlayer>());
  }

  // Returns how long it held the worker, by the price list.
  Clock::duration take_turn() {
    const WorkBudget::Turn turn = budget.take_turn(match);
    if (turn.warning) warnings.push_back(*turn.warning);
    const auto before = match.work_done();
    if (turn.may_tick) match.tick();
    return match.work_done() - before;
  }

  test::RigReports reports;
  match::Match match;
  WorkBudget budget;
  std::vector<std::string> warnings;
};

constexpr std::chrono::seconds kTimeTogether{10};
constexpr double kTicksTogether = 300;

// The share of its ticks that an idle match gets beside `hog`.
double share_beside(Tenant& hog, int times_slower) {
  Tenant neighbour("Idler");
  Clock::time_point now;
  Pulse pulse(30);
  pulse.start(now, now);
  for (int beat = 0; now < Clock::time_point(kTimeTogether); ++beat) {
    if (beat % kBeatsPerTick == 0) now += neighbour.take_turn() * times_slower;
    if (beat % kBeatsPerTick == 1) now += hog.take_turn() * times_slower;
    pulse.advance(now);
    now = std::max(now, pulse.due());
  }
  return neighbour.match.current_tick() / kTicksTogether;
}

ops::Limits no_budget() {
  ops::Limits limits;
  limits.match_work = limits.match.tick_work = 1000s;
  return limits;
}

TEST(WorkBudget, BesideFourHundredEffectsOfAMillisecondAMatchGetsItsTicks) {
  for (const char* pawn : {"Regenerator", "Deriver"}) {
    for (const int times_slower : {1, 3}) {
      Tenant hog(pawn);
      EXPECT_GE(share_beside(hog, times_slower), 0.99) << pawn;
      EXPECT_FALSE(hog.match.ended());
    }
  }
}

TEST(WorkBudget, AMatchThatWouldStarveItsNeighbourIsSlowedAndTheEffectIsNamed) {
  Tenant unchecked("Grower", no_budget());
  ASSERT_LT(share_beside(unchecked, 3), 0.5);

  Tenant hog("Grower");
  EXPECT_GE(share_beside(hog, 3), 0.99);
  EXPECT_FALSE(hog.match.ended());
  EXPECT_GT(hog.match.current_tick(), 0U);
  EXPECT_LT(hog.match.work_done(), 800ms);
  EXPECT_THAT(hog.warnings, testing::ElementsAre(HasSubstr("effect Vigour spent")));
}

TEST(WorkBudget, ASlowedMatchRunsAtFullSpeedOnceItsHogHasGone) {
  Tenant hog("Grower");
  for (int turn = 0; turn < 30; ++turn) hog.take_turn();
  ASSERT_LT(hog.match.current_tick(), 10U);
  hog.match.kick("ann", msg::CLOSE_REASON_KICKED, "");
  for (int turn = 0; turn < 60; ++turn) hog.take_turn();

  const std::uint32_t before = hog.match.current_tick();
  for (int turn = 0; turn < 30; ++turn) hog.take_turn();
  EXPECT_EQ(hog.match.current_tick(), before + 30);
}

TEST(WorkBudget, ATickThatAsksTooMuchIsCutShortEndsTheMatchAndSavesNothing) {
  Tenant hog("Idler");
  hog.match.send_event("ann", "Event.Toil", 0);
  hog.reports.saves.clear();

  EXPECT_LT(hog.take_turn(), 76ms);
  ASSERT_EQ(hog.reports.results.size(), 1U);
  EXPECT_EQ(hog.reports.results[0].reason, msg::END_REASON_OVER_BUDGET);
  EXPECT_THAT(hog.reports.faults, testing::ElementsAre(HasSubstr("ability Toil spent")));
  EXPECT_THAT(hog.reports.saves, testing::IsEmpty());
}

TEST(WorkBudget, CatchingUpAPawnThatWasAwayIsPaidForAndCannotEndTheMatch) {
  Tenant hog("Grower");
  hog.match.kick("ann", msg::CLOSE_REASON_REPLACED, "");
  for (int turn = 0; turn < 300; ++turn) hog.take_turn();
  msg::Join join;
  join.set_player_id("ann");
  const auto before = hog.match.work_done();
  ASSERT_TRUE(hog.match.join(join, {}, std::make_shared<test::RigPlayer>()));

  EXPECT_GT(hog.match.work_done() - before, 10ms);
  hog.match.tick();
  EXPECT_FALSE(hog.match.ended());
}

TEST(WorkBudget, AThousandPlayersInTheArenaAreNeitherSlowedNorEnded) {
  const test::BrawlOptions options{.players = 1000, .spells = true};
  const test::BrawlScript script = test::write_brawl_script(options, 45);
  test::Brawl brawl(options);
  WorkBudget budget({}, brawl.match());
  for (std::size_t tick = 0; tick < script.size(); ++tick) {
    ASSERT_TRUE(budget.take_turn(brawl.match()).may_tick) << "tick " << tick;
    const auto before = brawl.match().work_done();
    brawl.play(script);
    EXPECT_LT(brawl.match().work_done() - before, match::Limits{}.tick_work / 2);
    ASSERT_FALSE(brawl.match().ended()) << "tick " << tick;
  }
}

TEST(WorkBudget, FourThousandHuntersAreNeitherSlowedNorEnded) {
  for (const std::string targeting : {test::kNearest, test::kAimedAt}) {
    std::string hunters;
    for (int i = 0; i < 4000; ++i) {
      hunters += "{pawn: Hunter, team: " + std::to_string(1 + i % 2) + ", at: [" +
                 std::to_string(i % 63 * 30) + ", " + std::to_string(i / 63 * 30) + ", 88]}, ";
    }
    const std::string pack = test::pack_of_hunters(targeting) +
                             "\nmatch: {pawn: Hunter, level: Yard, teams: 2}"
                             "\nlevels: {Yard: {floor: true, actors: [" +
                             hunters + "]}}";
    Tenant crowd("", {},
                 match::prepare_content(content::game_or_throw(
                     content::load_pack_text(pack, sim::builtin_registry()))));
    for (int turn = 0; turn < 90; ++turn) crowd.take_turn();
    EXPECT_EQ(crowd.match.current_tick(), 90U) << targeting;
    EXPECT_EQ(crowd.match.actor_count(), 4001);
  }
}

TEST(ServedBudget, ASlowedMatchIsCountedAndLoggedWhileOthersPlayAndJoin) {
  test::TestServer server({.pack = kHogsPack, .flags = {"--workers", "1"}});
  test::TestPlayer hog(server, {.player = "hog", .pawn = "Grower"});
  EXPECT_TRUE(server.logs("slowed: it does more than its 50 ms of work a second; effect Vigour"));
  EXPECT_GT(server.metric("gasworks_slowed_ticks_total"), 0);
  EXPECT_GT(server.metric("gasworks_work_seconds_total"), 0);

  test::TestPlayer ann(server, {.player = "ann"});
  EXPECT_NE(ann.welcome().match_id(), hog.welcome().match_id());
  ann.wait_until([&] { return ann.updates().size() > 10; });
  EXPECT_EQ(server.get("/healthz").status, 200);
}

TEST(ServedBudget, AMatchThatIsEndedIsCountedAndLogged) {
  test::TestServer server({.pack = kHogsPack, .flags = {"--workers", "1"}});
  test::TestPlayer hog(server, {.player = "hog"});
  hog.activate("Overwork");
  EXPECT_EQ(hog.wait_for_close().reason(), msg::CLOSE_REASON_MATCH_ENDED);
  EXPECT_TRUE(server.logs("asked for more; ability Toil spent"));
  EXPECT_EQ(server.metric("gasworks_matches_ended_total{reason=\"over_budget\"}"), 1);
}

}  // namespace
}  // namespace gasworks::lobby
