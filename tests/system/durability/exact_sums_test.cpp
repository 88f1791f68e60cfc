// Sums that a float cannot count, from a client or an operator to the database and back.
#include "client/cpp/client.h"
#include "client/cpp/grpc_transport.h"
#include "tests/support/admin/admin_calls.h"
#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

using testing::ContainsRegex;

constexpr double kTwoToThe53 = 9'007'199'254'740'992;

class ExactSums : public testing::Test {
 protected:
  void give(const std::string& player, const std::string& amount) {
    admin_says(server, {"apply-effect", player, "Gift", "--caller", "Data.Amount=" + amount});
  }
  static void expect_gold(TestPlayer& player, double gold) {
    EXPECT_NO_THROW(player.wait_until([&] {
      return player.attribute(player.entity(), "Gold") == gold;
    })) << std::fixed
        << "expected " << gold << ", found "
        << player.attribute(player.entity(), "Gold").value_or(-1);
  }
  bool stores_gold(const std::string& player, double gold) {
    return eventually([&] {
      const auto attributes = profile_of(server, player).attributes();
      return attributes.contains("Gold") && attributes.at("Gold") == gold;
    });
  }
  bool has_reported_a_fault() const {
    return eventually([&] { return server.metric("gasworks_content_faults_total") > 0; });
  }

  TestServer server{{.pack = "tests/system/durability/fortune.yaml"}};
};

TEST_F(ExactSums, EveryCoinOfAFortuneIsEarnedSpentAndStored) {
  {
    TestPlayer ann(server, {"ann"});
    give("ann", "16777216");
    for (int coin = 1; coin <= 20; ++coin) {
      use(ann, "Earn");
      expect_gold(ann, 16'777'216 + coin);
    }
    give("ann", "17825772");
    expect_gold(ann, 34'603'008);
    for (int thing = 1; thing <= 20; ++thing) {
      use(ann, "Buy");
      expect_gold(ann, 34'603'008 - thing);
    }
    use(ann, "Earn");
    EXPECT_THAT(admin_says(server, {"inspect", "ann"}), ContainsRegex("Gold +34602989\n"));
    ann.leave();
  }
  ASSERT_TRUE(stores_gold("ann", 34'602'989));
  server.restart();
  EXPECT_THAT(admin_says(server, {"show", "ann"}), ContainsRegex("Gold +34602989\n"));
  TestPlayer ann(server, {"ann"});
  expect_gold(ann, 34'602'989);
  EXPECT_EQ(ann.attribute(ann.entity(), "Bought"), 20);
}

TEST_F(ExactSums, TheLargestSumsReachOthersOperatorsAndTheDatabaseWhole) {
  {
    TestPlayer ann(server, {"ann"});
    TestPlayer bo(server, {"bo"});
    give("ann", "9007199254740991");
    admin_says(server, {"send-event", "ann", "Event.Praise", "--magnitude", "4000000000000001"});
    admin_says(server, {"apply-effect", "ann", "Halo"});
    bo.wait_until([&] { return bo.attribute(ann.entity(), "Fame") == 4'000'000'016'777'219; });
    EXPECT_THAT(admin_says(server, {"inspect", "ann"}),
                ContainsRegex("Fame +4000000016777219 +base 4000000000000001 +add 16777218 by"));
    EXPECT_THAT(admin_says(server, {"inspect", "ann", "--json"}),
                HasSubstr(R"("exact_current":9007199254740991)"));
    ann.leave();
  }
  ASSERT_TRUE(stores_gold("ann", kTwoToThe53 - 1));
  server.restart();
  TestPlayer ann(server, {"ann"});
  expect_gold(ann, kTwoToThe53 - 1);
  for (const char* command : {"show", "inspect"}) {
    const std::string text = admin_says(server, {command, "ann"});
    EXPECT_THAT(text, ContainsRegex("Gold +9007199254740991\n"));
    EXPECT_THAT(text, HasSubstr("Kills 4000000000000001"));
  }
}

TEST_F(ExactSums, AClientThatReadsOnlyTheFloatGetsTheNearest) {
  TestPlayer ann(server, {"ann"});
  give("ann", "16777216");
  expect_gold(ann, 16'777'216);
  const auto latest = [&] { return ann.updates().back().own().attributes(0); };
  EXPECT_FALSE(latest().has_exact_value());
  give("ann", "3");
  expect_gold(ann, 16'777'219);
  EXPECT_EQ(latest().value(), 16'777'220);
}

TEST_F(ExactSums, TheSdkSeesEveryCoinWhetherOrNotItPredicts) {
  for (const bool predict : {true, false}) {
    client::Options options;
    options.predict = predict;
    options.timeout = kPatience;
    client::Client sdk(client::make_grpc_transport({server.game_address()}), options);
    double told = 0;
    int verdicts = 0;
    const auto gold = [&] { return client::find_id(sdk.content().attributes, "Gold"); };
    const auto plays_until = [&](const auto& condition) {
      return eventually([&] {
        for (const client::Event& event : sdk.update()) {
          verdicts += event.kind == client::EventKind::kActivationJudged ? 1 : 0;
          if (event.kind == client::EventKind::kAttributeChanged && event.id == gold()) {
            told = event.value;
          }
        }
        return condition();
      });
    };
    ASSERT_TRUE(plays_until([&] { return sdk.status() == client::Status::kPlaying; }));
    ASSERT_EQ(sdk.stats().predicting, predict);
    give(sdk.state().player_id, "9007199254740991");
    admin_says(server,
               {"send-event", sdk.state().player_id, "Event.Praise", "--magnitude", "16777217"});
    ASSERT_TRUE(plays_until([&] {
      return told == kTwoToThe53 - 1 &&
             sdk.state().inventory.at(0).attributes.at(0).value == 16'777'217;
    }));
    for (int thing = 1; thing <= 3; ++thing) {
      ASSERT_TRUE(sdk.activate("Buy"));
      ASSERT_TRUE(
          plays_until([&] { return verdicts == thing && told == kTwoToThe53 - 1 - thing; }));
    }
    EXPECT_EQ(find_attribute(sdk.state().self, gold()), kTwoToThe53 - 4);
  }
}

TEST_F(ExactSums, ASumPastTheLargestIsRefusedOrStoppedAndReported) {
  TestPlayer ann(server, {"ann"});
  for (const Words& words :
       {Words{"apply-effect", "ann", "Gift", "--caller", "Data.Amount=9007199254740993"},
        Words{"send-event", "ann", "Event.Praise", "--magnitude", "-1e20"}}) {
    const Finished refused = run_admin(server, words);
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, HasSubstr("is past 9007199254740992"));
  }
  give("ann", "9007199254740992");
  use(ann, "Earn");
  EXPECT_TRUE(has_reported_a_fault());
  EXPECT_TRUE(server.logs("Gold cannot count past 9007199254740992"));
  use(ann, "Buy");
  expect_gold(ann, kTwoToThe53 - 1);
}

TEST_F(ExactSums, ALargerSumThatWasStoredStaysWholeAndBuysNothingForFree) {
  admin_says(server, {"grant", "ann", "Buy"});
  run_sql(server.database_url(), R"(UPDATE gasworks.players SET attributes = '{"Gold": 1e20}')");
  TestPlayer ann(server, {"ann"});
  expect_gold(ann, 1e20);
  EXPECT_EQ(ann.verdict(ann.activate("Buy")), msg::ACTIVATION_RESULT_COST);
  EXPECT_TRUE(has_reported_a_fault());
  use(ann, "Earn");
  EXPECT_THAT(admin_says(server, {"inspect", "ann"}), ContainsRegex("Gold +1e\\+20\n"));
}

}  // namespace
}  // namespace gasworks::test
