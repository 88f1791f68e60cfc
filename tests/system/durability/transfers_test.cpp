// Gifts, purchases and results, when a server is killed, paused or stopped.
#include "tests/system/durability/market.h"

namespace gasworks::test {
namespace {

class Transfers : public Market {
 protected:
  void SetUp() override {
    ASSERT_TRUE(eventually([&] { return gold() == "1000 1000 1000"; }));
  }

  static void pay(TestPlayer& giver, const TestPlayer& taker) {
    ASSERT_EQ(giver.target_verdict(giver.shoot("Pay", taker.entity(), 0)),
              msg::TARGET_RESULT_VALID);
  }

  // Ann's, Bob's and Cy's.
  std::string gold() const {
    return sql(
        "SELECT string_agg((attributes->'Gold')::int::text, ' ' ORDER BY id)"
        " FROM gasworks.players");
  }

  void wait_until_gone(const std::string& player) const {
    ASSERT_TRUE(eventually([&] { return !profile_of(b_, player).online(); }));
  }

  TestPlayer ann_{a_, {"ann"}};
  TestPlayer bob_{a_, {"bob"}};
  TestPlayer cy_{a_, {"cy"}};
};

TEST_F(Transfers, AGiftIsWholeWhenTheGiverLeavesAndTheServerIsKilled) {
  pay(ann_, bob_);
  ann_.leave();
  wait_until_gone("ann");
  a_.restart();
  EXPECT_EQ(gold(), "900 1100 1000");
}

TEST_F(Transfers, AGiftIsWholeWhenTheTakerLeavesAndTheServerIsKilled) {
  pay(ann_, bob_);
  bob_.leave();
  wait_until_gone("bob");
  a_.restart();
  EXPECT_EQ(gold(), "900 1100 1000");
}

TEST_F(Transfers, AGiftIsNotDoubledWhenTheServerPausesAndTheGiverJoinsAnother) {
  pay(ann_, bob_);
  a_.process().signal(SIGSTOP);
  TestPlayer elsewhere(b_, {"ann"});
  a_.process().signal(SIGCONT);
  EXPECT_EQ(ann_.wait_for_close().reason(), msg::CLOSE_REASON_REPLACED);
  bob_.leave();
  wait_until_gone("bob");
  EXPECT_THAT(gold(), testing::AnyOf("1000 1000 1000", "900 1100 1000"));
}

TEST_F(Transfers, ThoseStillPlayingLoseWhatTheyReceivedInARefusedCutAndNothingElse) {
  postgres_.stop();  // So that the gift is sure to be unsaved.
  use(bob_, "Buy");
  ASSERT_TRUE(eventually([&] { return has_spooled(data_a_, "Gem"); }));
  pay(ann_, bob_);
  use(cy_, "Buy");
  a_.process().signal(SIGSTOP);
  postgres_.restart();
  wait_until_ready(b_);
  TestPlayer elsewhere(b_, {"ann"});
  a_.process().signal(SIGCONT);

  ASSERT_TRUE(a_.logs("2 actors go back"));
  bob_.catch_up();
  EXPECT_EQ(bob_.attribute(bob_.entity(), "Gold"), 900);
  EXPECT_TRUE(eventually([&] { return gold() == "1000 900 900"; })) << gold();
  pay(bob_, cy_);
  EXPECT_TRUE(eventually([&] { return gold() == "1000 800 1000"; })) << gold();
}

TEST_F(Transfers, APurchaseDoesNotWaitForTheNextSave) {
  ServerOptions patient = options(data_b_);
  patient.flags.insert(patient.flags.end(), {"--limit", "save_interval_ms=3600000"});
  TestServer server(patient);
  TestPlayer di(server, {"di"});
  use(di, "Buy");
  ASSERT_TRUE(eventually([&] { return gold() == "1000 1000 1000 900"; }));
  server.restart();
  TestPlayer back(server, {"di"});
  EXPECT_THAT(admin_says(server, {"inspect", "di"}), HasSubstr("Gem"));
}

TEST_F(Transfers, AServerThatIsStoppedInAnOutageDeliversAtItsNextStart) {
  postgres_.stop();
  pay(ann_, bob_);
  a_.process().signal(SIGTERM);
  EXPECT_EQ(a_.process().wait(), 1);
  EXPECT_THAT(a_.log(), HasSubstr("the next start delivers it from " + data_a_.path().string()));
  postgres_.restart();
  a_.restart();
  EXPECT_EQ(gold(), "900 1100 1000");
  EXPECT_EQ(read_results(a_).size(), 1U);
}

TEST_F(Transfers, SoDoesOneThatIsKilledInIt) {
  postgres_.stop();
  use(ann_, "Buy");
  ASSERT_TRUE(eventually([&] { return has_spooled(data_a_, "Gem"); }));
  a_.process().signal(SIGKILL);
  postgres_.restart();
  a_.restart();
  EXPECT_EQ(gold(), "900 1000 1000");
}

TEST_F(Transfers, AStoppingServerKeepsTryingForItsGracePeriod) {
  TestServer server({.pack = kMarketPack,
                     .flags = {"--drain-seconds", "0", "--stop-seconds", "3600"},
                     .database_url = postgres_.url()});
  TestPlayer di(server, {"di"});
  postgres_.stop();
  use(di, "Buy");
  server.process().signal(SIGTERM);
  ASSERT_TRUE(server.logs("still trying to save"));
  postgres_.restart();
  EXPECT_EQ(server.process().wait(), 0);
  EXPECT_EQ(gold(), "1000 1000 1000 900");
}

TEST_F(Transfers, AResultOutlastsItsServerAndIsReadOnceFromAny) {
  const std::string match = ann_.welcome().match_id();
  pay(ann_, bob_);
  end_match(a_, match);
  ASSERT_TRUE(eventually([&] { return sql("SELECT count(*) FROM gasworks.results") == "1"; }));
  a_.restart();
  EXPECT_EQ(gold(), "900 1100 1000");
  EXPECT_THAT(read_results(a_), ElementsAre(match));
  EXPECT_THAT(read_results(b_), IsEmpty());
}

}  // namespace
}  // namespace gasworks::test
