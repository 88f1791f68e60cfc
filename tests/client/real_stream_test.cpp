// The SDK against the real server, over gRPC. How many frames meet their ticks depends on the
// machine, so what rests on that is tested in the Gym, on the test's clock.
#include <fstream>
#include <sstream>
#include <thread>

#include "client/cpp/grpc_transport.h"
#include "tests/client/gym.h"
#include "tests/support/server/test_server.h"

namespace gasworks::client {
namespace {

class RealStream : public testing::Test {
 protected:
  Athlete& join(Options options = {}) {
    Athlete& athlete = athletes_.emplace_back();
    options.timeout = test::kPatience;
    athlete.client.emplace(
        test::over_line(athlete.line,
                        [this] { return make_grpc_transport({server.game_address()}); }),
        options);
    EXPECT_TRUE(run_until([&] { return athlete->status() == Status::kPlaying; }))
        << athlete->closure().message;
    return athlete;
  }

  bool run_until(const std::function<bool()>& done) {
    const Duration give_up = steady_time() + test::kPatience;
    while (!done() && steady_time() < give_up) {
      for (Athlete& athlete : athletes_) {
        if (athlete.on_frame) athlete.on_frame();
        athlete.update();
      }
      std::this_thread::sleep_for(4ms);
    }
    return done();
  }
  // By the match's clock, as this client has it.
  void run(Athlete& witness, Duration length) {
    const Duration end = witness->state().time + length;
    ASSERT_TRUE(run_until([&] { return witness->state().time >= end; }));
  }

  void apply(const std::string& effect, Athlete& athlete) {
    const test::Finished admin =
        test::run_gasworks({"admin", "apply-effect", athlete->state().player_id, effect, "--server",
                            server.admin_address()});
    ASSERT_EQ(admin.exit_code, 0) << admin.err;
  }

  test::TestServer server{{.pack = kGymPack}};

 private:
  std::deque<Athlete> athletes_;
};

TEST_F(RealStream, ASpectatorHasNoPawnAndSeesThePlayerMove) {
  Athlete& ann = join({.player_id = "ann"});
  Athlete& fan = join({.match_id = ann->state().match_id, .spectate = "player:ann"});
  EXPECT_EQ(fan.self().id, 0U);
  EXPECT_FALSE(fan->activate(fan->content().abilities.front()));
  const float start = ann.self().position.y;
  ann->set_move(0, -1);
  EXPECT_TRUE(run_until([&] {
    const Entity* seen = find_entity(fan->state(), ann.self().id);
    return seen != nullptr && seen->position.y < start - 100;
  }));
  fan->leave();
  EXPECT_TRUE(run_until([&] { return fan->status() == Status::kClosed; }));
  EXPECT_EQ(fan->closure().reason, "left");
}

TEST_F(RealStream, AtAnyLatencyEachShotThatTheServerCountsIsToldOnce) {
  std::vector<Athlete*> all;
  for (const Duration latency : {0ms, 50ms, 150ms, 250ms}) {
    all.push_back(&join({.team = 1, .network = {latency, latency == 0ms ? 0ms : 20ms}}));
  }
  const auto each_has = [&](const char* ability, int uses) {
    return run_until([&] {
      return std::ranges::all_of(all, [&](const Athlete* player) {
        return player->count(EventKind::kActivationJudged, ability, "ok") >= uses;
      });
    });
  };
  for (Athlete* player : all) (*player)->press("Input.Fire");
  ASSERT_TRUE(each_has("Fire", 30));
  for (Athlete* player : all) (*player)->release("Input.Fire");
  // Verdicts come in order, so the second of these follows the last shot's.
  for (const char* ability : {"Nod", "Guard"}) {
    for (Athlete* player : all) (*player)->activate(ability);
    ASSERT_TRUE(each_has(ability, 1));
  }

  int told = 0;
  for (Athlete* player : all) told += player->count(EventKind::kActivationJudged, "Fire", "ok");
  EXPECT_EQ(told, server.metric(R"(gasworks_ability_uses_total{ability="Fire"})"));
}

TEST_F(RealStream, FramesAtTwiceTheClockOrBackdatedMoveAndFireNoFaster) {
  const Content content = join()->content();
  for (const bool backdating : {false, true}) {
    const auto stream = make_grpc_transport({server.game_address()});
    msg::PlayRequest request;
    request.mutable_join();
    stream->open();
    stream->send(request.SerializeAsString());

    EntityId pawn = 0;
    std::uint32_t joined_at = 0;
    std::uint32_t tick = 0;
    int distance = 0;
    int shots = 0;
    const auto answer = [&](const msg::Update& update) {
      tick = update.tick();
      for (const msg::Entity& entity : update.entities()) {
        if (entity.id() == pawn) distance += entity.dy();
      }
      shots += static_cast<int>(
          std::ranges::count(update.verdicts(), msg::ACTIVATION_RESULT_OK, &msg::Verdict::result));
      for (const std::uint32_t copy : {0U, 1U}) {
        request.Clear();
        request.set_ack_tick(tick);
        request.mutable_input()->set_tick(backdating ? tick - copy : 2 * tick - joined_at + copy);
        request.mutable_input()->set_move_y(1);
        mash_trigger(*request.mutable_input(), content);
        stream->send(request.SerializeAsString());
      }
    };
    ASSERT_TRUE(run_until([&] {
      msg::PlayResponse response;
      for (std::string bytes; stream->receive(bytes) == Transport::Received::kMessage;) {
        EXPECT_TRUE(response.ParseFromString(bytes));
        if (response.has_update()) answer(response.update());
        if (!response.has_welcome()) continue;
        pawn = response.welcome().entity();
        joined_at = response.welcome().tick();
      }
      return shots >= 25 && distance >= 1500;
    }));
    const double seconds = (tick - joined_at) / 30.0;
    EXPECT_LE(distance, 600 * seconds);
    EXPECT_LE(shots, 1 + (seconds + 0.1) / 0.11);
  }
}

TEST_F(RealStream, AnUnforeseenStunIsUndoneByTheTimeThatItsVerdictComes) {
  // The client's clock stands still while the stun is applied, so that it cannot know.
  std::optional<Duration> frozen;
  Athlete& player = join({.clock = [&] { return frozen.value_or(steady_time()); }});
  run(player, 500ms);
  frozen = steady_time();
  player.update();
  player.line.stalled = true;
  apply("Coma", player);

  player->activate("Rage");
  ASSERT_TRUE(run_until([&] {
    *frozen += 1ms;
    return player.has("State.Furious");
  }));
  EXPECT_EQ(player.attribute("Mana"), 70);

  frozen.reset();
  player.line.stalled = false;
  ASSERT_TRUE(run_until([&] { return player.count(EventKind::kActivationJudged, "Rage") > 0; }));
  EXPECT_EQ(player.count(EventKind::kActivationJudged, "Rage", "blocked_tags"), 1);
  EXPECT_EQ(player.count(EventKind::kAbilityUndone, "Rage"), 1);
  EXPECT_EQ(player.attribute("Mana"), 100);
  EXPECT_FALSE(player.has("State.Furious") || player.has("State.Roaring") ||
               player.has("Cooldown"));
}

TEST_F(RealStream, AfterDropsAndAFiveSecondStallEveryClientEqualsTheServer) {
  std::mt19937 random(2);
  // It predicts nothing, so what it shows is the server's word.
  Athlete& witness = join({.predict = false});
  Athlete& dropped = join({.network = {80ms, 20ms, 200ms, 2s, 1}});
  Athlete& stalled = join({.network = {40ms}});
  const EntityId pawn = dropped.self().id;
  for (Athlete* player : {&dropped, &stalled}) {
    player->on_frame = [&random, player] { player->fidget(random); };
  }
  witness->activate("Meditate");
  ASSERT_TRUE(run_until([&] { return stalled.count(EventKind::kCueAdded, "Cue.Trance") > 0; }));

  stalled.line.stalled = true;
  const Duration stall_ends = witness->state().time + 5s;
  while (witness->state().time < stall_ends && !HasFailure()) {
    dropped.line.cut = true;
    run(witness, 100ms + 1ms * (random() % 400));
    dropped.line.cut = false;
    ASSERT_TRUE(run_until([&] { return dropped->status() == Status::kPlaying; }));
    run(witness, 300ms);
  }
  int stale_updates = 0;
  stalled.line = {.on_response = [&](const msg::PlayResponse& response) {
    if (Duration{1s} * response.update().tick() / 30 < stall_ends) ++stale_updates;
  }};

  for (Athlete* player : {&dropped, &stalled}) {
    player->on_frame = {};
    (*player)->set_move(0, 0);
    (*player)->activate("Guard");
  }
  const auto agrees = [&](Athlete& viewer, Athlete& player) {
    const Entity* told = find_entity(witness->state(), player.self().id);
    const Entity* shown = find_entity(viewer->state(), player.self().id);
    return told && shown && shown->cues == told->cues && shown->cues.size() == 1 &&
           std::abs(shown->position.x - told->position.x) <= 0.5F &&
           std::abs(shown->position.y - told->position.y) <= 0.5F;
  };
  EXPECT_TRUE(run_until([&] {
    return agrees(dropped, dropped) && agrees(dropped, stalled) && agrees(stalled, dropped) &&
           agrees(stalled, stalled);
  }));
  EXPECT_LE(stale_updates, 18);
  EXPECT_EQ(stalled.count(EventKind::kCueAdded, "Cue.Trance"),
            stalled.count(EventKind::kCueRemoved, "Cue.Trance"));
  EXPECT_EQ(dropped.self().id, pawn);
  EXPECT_GT(dropped->stats().reconnects, 0U);
}

Status first_status_after_joining(Client& client) {
  EXPECT_TRUE(test::eventually([&] {
    client.update();
    return client.status() != Status::kJoining;
  }));
  return client.status();
}

TEST(GrpcTransport, JoinsOverTlsAndSaysWhyWhenItCannot) {
  test::TestServer server({.pack = kGymPack, .tls = true});
  std::stringstream certificate;
  certificate << std::ifstream(server.certificate_file()).rdbuf();
  Client trusting(make_grpc_transport({server.game_address(), true, certificate.str()}));
  EXPECT_EQ(first_status_after_joining(trusting), Status::kPlaying) << trusting.closure().message;

  Client in_the_clear(make_grpc_transport({server.game_address()}));
  EXPECT_EQ(first_status_after_joining(in_the_clear), Status::kClosed);
  EXPECT_EQ(in_the_clear.closure().reason, "unreachable");
  EXPECT_THAT(in_the_clear.closure().message, testing::Not(testing::IsEmpty()));
}

TEST(ExampleClient, KillsADummyInTheArenaAndLeaves) {
  test::TestServer server({.pack = "examples/arena"});
  const auto program =
      std::filesystem::path(test::gasworks_binary()).replace_filename("gasworks_example_client");
  const test::Finished example = test::run_program({program.string(), server.game_address()});
  EXPECT_EQ(example.exit_code, 0) << example.out;
  EXPECT_THAT(example.out, testing::HasSubstr("play Cue.Fire.Rifle"));
  EXPECT_THAT(example.out, testing::HasSubstr("the server finds RifleShot valid"));
  EXPECT_THAT(example.out, testing::HasSubstr(" killed "));
}

}  // namespace
}  // namespace gasworks::client
