// Each pawn's own inventory, and a database that the release wrote.
#include <fstream>
#include <sstream>

#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

constexpr const char* kHeirloomsPack = "tests/system/durability/heirlooms.yaml";

// Joins a match of its own, uses an ability, and gives what the pawn then has.
std::string visit(const TestServer& server, const std::string& player, const std::string& pawn,
                  const std::string& ability) {
  std::string match = admin_says(server, {"create-match"});
  match.pop_back();
  TestPlayer visitor(server, {.player = player, .match = match, .pawn = pawn});
  use(visitor, ability);
  std::string report = admin_says(server, {"inspect", player});
  visitor.leave();
  return report;
}

TEST(Inventories, OnePawnsNeverReplacesAnothers) {
  const TestServer server({.pack = kHeirloomsPack});
  visit(server, "ann", "Knight", "Buy");
  EXPECT_THAT(visit(server, "ann", "Archer", "Shoot"), Not(ContainsRegex("Sword|Dagger")));
  visit(server, "ann", "Archer", "Buy");
  EXPECT_THAT(visit(server, "ann", "Knight", "Slash"), ContainsRegex("0 +Sword.*\n +1 +Dagger"));
  EXPECT_THAT(visit(server, "ann", "Archer", "Shoot"), ContainsRegex("0 +Bow.*\n +1 +Dagger"));
  EXPECT_THAT(admin_says(server, {"show", "ann"}),
              testing::AllOf(HasSubstr("items of Knight"), HasSubstr("items of Archer")));
}

TEST(Inventories, OneWhoComesBackAsksForAnotherPawnInVainAndKeepsItsOwn) {
  const TestServer server({.pack = kHeirloomsPack});
  const TestPlayer stays(server, {"bob"});
  TestPlayer knight(server, {"ann"});
  use(knight, "Buy");
  knight.leave();
  TestPlayer back(server, {.player = "ann", .match = stays.welcome().match_id(), .pawn = "Archer"});
  use(back, "Buy");
  ASSERT_TRUE(eventually([&] { return profile_of(server, "ann").inventory().items_size() == 3; }));
  EXPECT_EQ(profile_of(server, "ann").pawns_size(), 1);
  EXPECT_EQ(profile_of(server, "ann").pawns(0).pawn(), "Knight");
}

class ReleasedDatabase : public testing::Test {
 protected:
  static std::string restore() {
    std::string url = new_test_database();
    std::ostringstream script;
    script
        << "CREATE SCHEMA gasworks; CREATE TABLE gasworks.migrations (version integer PRIMARY KEY,"
           " name text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now());";
    for (const char* file :
         {"migrations/0001_profiles.sql", "migrations/0002_grants.sql",
          "migrations/0003_leases.sql", "tests/system/durability/released_database.sql"}) {
      script << std::ifstream(file).rdbuf();
    }
    run_sql(url, script.str());
    // Its cooldown ends a day after it was written, and its key expires a week after.
    run_sql(url, R"(UPDATE gasworks.idempotency_keys SET at = now();
        UPDATE gasworks.players SET cooldowns = jsonb_set(
          cooldowns, '{Cooldown.Quest}', to_jsonb((extract(epoch FROM now()) * 1000)::bigint + 3600000),
          create_if_missing => false))");
    return url;
  }

  TestServer server_{{.pack = kHeirloomsPack, .database_url = restore()}};
};

TEST_F(ReleasedDatabase, OpensWhole) {
  const v1::GetProfileResponse profile = profile_of(server_, "ann1");
  EXPECT_EQ(profile.attributes().at("Gold"), 1050);
  EXPECT_EQ(profile.attributes().at("Luck"), double{0.1F});
  EXPECT_THAT(admin_says(server_, {"show", "ann1"}),
              testing::AllOf(ContainsRegex("Blink +level 3"), ContainsRegex("Dash +level 2"),
                             HasSubstr("Cooldown.Quest"), ContainsRegex("Sword.*item.Edge 9"),
                             HasSubstr("Dagger")));
  EXPECT_THAT(admin_says(server_, {"audit"}),
              ContainsRegex("ann1 +grant Dash level 2.*\n.*ann1 +grant Blink level 3"));
  EXPECT_THAT(admin_says(server_, {"grant", "ann1", "Blink", "--level", "3", "--idempotency-key",
                                   "order-1"}),
              HasSubstr("a repeat"));
  EXPECT_THAT(visit(server_, "ann1", "Knight", "Dash"),
              testing::AllOf(ContainsRegex("Gold +1050"), HasSubstr("Cooldown.Quest"),
                             ContainsRegex("0 +Sword +equipped +item.Edge 9\n +1 +Dagger")));
}

TEST_F(ReleasedDatabase, ItsInventoryGoesToTheFirstPawnThatJoinsAndToNoOther) {
  EXPECT_THAT(visit(server_, "ann1", "Archer", "Slash"), HasSubstr("Dagger"));
  EXPECT_THAT(visit(server_, "ann1", "Knight", "Slash"), Not(HasSubstr("Dagger")));
  EXPECT_THAT(visit(server_, "ann1", "Archer", "Slash"), HasSubstr("Dagger"));
}

// As a server of the release that is still running does.
TEST_F(ReleasedDatabase, TheReleasesFunctionsStillReadAndWriteTheLastPawnsInventory) {
  visit(server_, "ann1", "Knight", "Slash");
  ASSERT_TRUE(eventually([&] { return !profile_of(server_, "ann1").online(); }));
  const std::string fenced = run_sql(server_.database_url(), R"(
      SELECT gasworks.save(jsonb_build_array(
        (gasworks.acquire('ann1', 999, 'nobody', false) #- '{inventory,items,1}') ||
        '{"player": "ann1", "changes": [], "release": true, "keep": false}'), 1024))");
  EXPECT_EQ(fenced, "[]");
  EXPECT_THAT(visit(server_, "ann1", "Knight", "Slash"),
              testing::AllOf(HasSubstr("item.Edge 9"), Not(HasSubstr("Dagger"))));
}

}  // namespace
}  // namespace gasworks::test
