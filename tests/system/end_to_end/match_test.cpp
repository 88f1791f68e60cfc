// A real match from end to end: the real binary, a real database and real streams.
#include "tests/system/end_to_end/both_transports.h"

namespace gasworks::test {
namespace {

constexpr float kTowardTeam2 = 0;
constexpr float kTowardTeam3 = 90;

TEST_P(OverEachTransport, ShotsAreJudgedAndGrantsOutliveACrash) {
  TestServer server({.embedded_database = true});
  TestPlayer ann = join(server, {"ann", 1});
  TestPlayer bob = join(server, {"bob", 2});
  TestPlayer hidden = join(server, {"cat", 3});
  ASSERT_EQ(ann.welcome().match_id(), bob.welcome().match_id());

  const auto through_wall = ann.shoot("Shoot", hidden.entity(), kTowardTeam3);
  EXPECT_EQ(ann.target_verdict(through_wall), msg::TARGET_RESULT_MISSED);
  EXPECT_TRUE(server.logs("Shoot refused (no_line_of_sight)"));

  const auto shot = ann.shoot("Shoot", bob.entity(), kTowardTeam2);
  EXPECT_EQ(ann.verdict(shot), msg::ACTIVATION_RESULT_OK);
  EXPECT_EQ(ann.target_verdict(shot), msg::TARGET_RESULT_VALID);

  const auto too_soon = ann.shoot("Shoot", bob.entity(), kTowardTeam2);
  EXPECT_EQ(ann.verdict(too_soon), msg::ACTIVATION_RESULT_ON_COOLDOWN);

  EXPECT_EQ(bob.verdict(bob.activate("Heal")), msg::ACTIVATION_RESULT_NOT_GRANTED);
  for (const TestPlayer* viewer : {&ann, &bob}) {
    EXPECT_EQ(viewer->attribute(bob.entity(), "Health"), 75);
  }
  EXPECT_EQ(hidden.attribute(hidden.entity(), "Health"), 100);
  EXPECT_EQ(ann.attribute(ann.entity(), "Mana"), 90);

  ASSERT_EQ(run_admin(server, {"grant", "bob", "Heal"}).exit_code, 0);
  bob.wait_until([&] { return bob.has_ability("Heal"); });
  EXPECT_EQ(bob.verdict(bob.activate("Heal")), msg::ACTIVATION_RESULT_OK);
  EXPECT_EQ(bob.attribute(bob.entity(), "Health"), 80);

  EXPECT_EQ(server.metric("gasworks_matches"), 1);
  EXPECT_EQ(server.metric("gasworks_players"), 3);
  EXPECT_EQ(server.metric(R"(gasworks_activations_total{result="ok"})"), 3);
  EXPECT_EQ(server.metric(R"(gasworks_activations_total{result="on_cooldown"})"), 1);
  EXPECT_EQ(server.metric(R"(gasworks_activations_total{result="not_granted"})"), 1);
  EXPECT_EQ(server.metric(R"(gasworks_target_data_total{result="valid"})"), 1);
  EXPECT_EQ(server.metric(R"(gasworks_target_data_total{result="no_line_of_sight"})"), 1);
  EXPECT_EQ(server.metric(R"(gasworks_ability_uses_total{ability="Heal"})"), 1);
  EXPECT_EQ(server.metric(R"(gasworks_database_duration_seconds_count{operation="grant"})"), 1);
  EXPECT_GE(server.metric("gasworks_effects_applied_total"), 2);
  EXPECT_GT(server.metric("gasworks_sent_bytes_total"), 0);
  EXPECT_GT(server.metric("gasworks_tick_duration_seconds_count"), 0);

  server.restart();
  TestPlayer bob_again = join(server, {"bob", 2});
  EXPECT_EQ(bob_again.verdict(bob_again.activate("Heal")), msg::ACTIVATION_RESULT_OK);
}

TEST(EndToEnd, ThePythonClientJoinsShootsAndSeesTheDamage) {
  const TestServer server;
  TestPlayer target(server, {"bob", 2});
  const TemporaryFolder modules;
  ASSERT_EQ(run_program({"protoc", "-I", "proto", "--python_out=" + modules.path().string(),
                         "proto/gasworks/v1/game.proto", "proto/gasworks/v1/content.proto"})
                .exit_code,
            0);

  Process python({"/usr/bin/python3", "examples/python/client.py", server.game_address(), "Shoot"},
                 {"PYTHONPATH=" + modules.path().string(), "no_grpc_proxy=127.0.0.1"});
  while (python.running() && target.attribute(target.entity(), "Health") == 100) target.catch_up();

  EXPECT_EQ(python.wait(), 0) << python.err();
  EXPECT_THAT(python.out(), HasSubstr("TARGET_RESULT_VALID"));
  EXPECT_THAT(python.out(), HasSubstr("now has 75 Health"));
}

TEST(EndToEnd, PlayersOnDifferentTransportsShareAMatchButNotTheirPrivateState) {
  const TestServer server;
  TestPlayer ann(server, {"ann", 1}, Transport::kGrpc);
  TestPlayer bob(server, {"bob", 2}, Transport::kWebSocket);
  ann.target_verdict(ann.shoot("Shoot", bob.entity(), kTowardTeam2));
  bob.catch_up();

  EXPECT_EQ(bob.attribute(bob.entity(), "Health"), 75);
  EXPECT_EQ(ann.attribute(ann.entity(), "Mana"), 90);
  EXPECT_EQ(bob.attribute(ann.entity(), "Mana"), std::nullopt);
  for (const msg::Update& update : bob.updates()) {
    EXPECT_EQ(update.target_verdicts_size() + update.own().effects_size(), 0);
  }
}

TEST_P(OverEachTransport, EveryRequestOfABurstIsAnswered) {
  const TestServer server;
  TestPlayer ann = join(server, {"ann"});
  for (int burst = 1; burst <= 5; ++burst) {
    std::uint64_t last = 0;
    for (int request = 0; request < burst; ++request) last = ann.activate("Wave");
    EXPECT_EQ(ann.verdict(last), msg::ACTIVATION_RESULT_OK);
  }
  EXPECT_EQ(server.metric(R"(gasworks_activations_total{result="ok"})"), 15);
}

}  // namespace
}  // namespace gasworks::test
