// The lobby with real workers, matches and a real store: what cannot be caused from outside.
#include "server/lobby/lobby.h"

#include <gmock/gmock.h>

#include <atomic>
#include <optional>
#include <stdexcept>
#include <thread>

#include "content/load.h"
#include "server/store/store.h"
#include "sim/builtins/builtin_registry.h"
#include "tests/support/postgres/test_postgres.h"
#include "tests/support/server/test_server.h"
#include "wire/messages/game.h"

namespace gasworks::lobby {
namespace {

using namespace std::chrono_literals;
using test::eventually;

struct SilentClient final : Connection {
  void send(std::string_view /*response*/) override { ++responses; }
  void close(msg::CloseReason reason, std::string_view /*message*/) override {
    msg::CloseReason open = msg::CLOSE_REASON_UNSPECIFIED;
    closed.compare_exchange_strong(open, reason);
  }
  bool receive(MessageBatch& batch) override {
    batch.clear();
    return closed == msg::CLOSE_REASON_UNSPECIFIED;
  }
  void flush() override {
    if (on_flush) on_flush();
    ++flushes;
  }
  void hang_up() override {}
  void identify(const std::string& /*match*/, const std::string& /*player*/) override {}

  std::function<void()> on_flush;
  std::atomic<int> responses = 0;
  std::atomic<int> flushes = 0;
  std::atomic<msg::CloseReason> closed = msg::CLOSE_REASON_UNSPECIFIED;
};

class LobbyTest : public testing::Test {
 protected:
  void build(const std::string& database, const char* pack, std::size_t most_load_percent,
             Worker::TimeSource now) {
    store_.emplace(store::StoreOptions{.url = database, .timeout = 1h});
    workers_.push_back(std::make_unique<Worker>(30, 0, 1, std::move(now)));
    Venue venue{
        .workers = workers_, .store = &*store_, .metrics = &metrics_, .on_event = on_event_};
    venue.limits.worker_load_percent = most_load_percent;
    venue.limits.match.stall = 1h;
    lobby_ = std::make_unique<Lobby>(
        venue,
        PackEdition{content::game_or_throw(content::load_pack(pack, sim::builtin_registry()))});
  }

  void open() {
    build(test::new_test_database(), test::kRangePack, 100, Clock::now);
    workers_[0]->start(Clock::now());
  }

  void TearDown() override {
    if (!lobby_) return;
    lobby_->end_all();
    EXPECT_TRUE(eventually([&] { return lobby_->match_count() == 0; }));
    store_->close();
    workers_[0]->stop();
  }

  std::shared_ptr<SilentClient> arrive(const std::string& player, const std::string& match = "") {
    msg::Join join;
    join.set_player_id(player);
    join.set_match_id(match);
    auto client = std::make_shared<SilentClient>();
    lobby_->join(join, client);
    return client;
  }

  std::shared_ptr<SilentClient> seat(const std::string& player, const std::string& match = "") {
    auto client = arrive(player, match);
    EXPECT_TRUE(eventually([&] { return client->responses > 0; })) << player;
    return client;
  }

  static bool keeps_ticking(const SilentClient& client) {
    const int before = client.flushes;
    return eventually([&] { return client.flushes > before + 2; });
  }

  MatchEventSink on_event_;
  ops::Metrics metrics_;
  std::optional<store::Store> store_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::unique_ptr<Lobby> lobby_;
};

TEST_F(LobbyTest, AFaultEndsItsOwnMatchAndNoOtherOnTheSameWorker) {
  open();
  lobby_->create_match({.id = "faulty"});
  lobby_->create_match({.id = "sound"});
  const auto unlucky = seat("ann", "faulty");
  const auto bystander = seat("bob", "sound");

  lobby_->with_match("faulty", [](match::Match*) { throw std::logic_error("a studio's bug"); });

  ASSERT_TRUE(eventually([&] { return lobby_->match_count() == 1; }));
  EXPECT_EQ(unlucky->closed, msg::CLOSE_REASON_INTERNAL);
  EXPECT_TRUE(keeps_ticking(*bystander));
  EXPECT_THAT(metrics_.text(), testing::HasSubstr("matches_ended_total{reason=\"fault\"} 1"));
  seat("ann", "sound");
}

TEST_F(LobbyTest, APlayerWhoseMatchFailsToStartIsToldAndNotSentToAnotherThatWouldToo) {
  const auto starts = std::make_shared<std::atomic<int>>(0);
  on_event_ = [starts](const MatchEvent& event) {
    if (std::holds_alternative<MatchStarted>(event.what) && ++*starts == 1) {
      throw std::logic_error("a studio's bug");
    }
  };
  open();
  const auto client = arrive("ann");
  ASSERT_TRUE(eventually(
      [&] { return client->closed != msg::CLOSE_REASON_UNSPECIFIED || client->responses > 0; }));

  EXPECT_EQ(client->closed, msg::CLOSE_REASON_INTERNAL);
  EXPECT_EQ(*starts, 1);
  EXPECT_EQ(lobby_->match_count(), 0U);
  seat("ann");
}

TEST_F(LobbyTest, ARushOfJoinsFillsMatchesWithoutOverbookingAny) {
  open();
  std::vector<std::shared_ptr<SilentClient>> clients(12);
  {
    std::vector<std::jthread> joiners;
    for (std::size_t i = 0; i < clients.size(); ++i) {
      joiners.emplace_back([&, i] { clients[i] = seat("player" + std::to_string(i)); });
    }
  }
  const std::vector<MatchListing> matches = lobby_->list_matches("", 100);
  EXPECT_EQ(matches.size(), 4U);
  EXPECT_THAT(matches, testing::Each(testing::Field(&MatchListing::players, 3)));
}

TEST_F(LobbyTest, ASecondJoinReplacesOneThatIsStillLoading) {
  open();
  const auto first = arrive("ann");
  const auto second = seat("ann");
  EXPECT_EQ(first->closed, msg::CLOSE_REASON_REPLACED);
  EXPECT_EQ(lobby_->list_matches("", 1).at(0).players, 1);
}

TEST_F(LobbyTest, APlayerWhoseMatchEndsUnderItIsGivenAnother) {
  open();
  lobby_->create_match({.id = "brief", .open = true});
  std::atomic<bool> arrived = false;
  lobby_->with_match("brief", [&](match::Match* match) {
    arrived.wait(false);
    match->end(msg::END_REASON_ADMIN);
  });
  const auto client = arrive("ann");
  arrived = true;
  arrived.notify_one();

  ASSERT_TRUE(eventually([&] { return client->responses > 0; }));
  EXPECT_THAT(lobby_->match_of("ann"), testing::AllOf(testing::Ne("brief"), testing::Ne("")));
}

// The worker beats on the test's thread, and time passes only where the test says.
class LobbyOnTestClock : public LobbyTest {
 protected:
  void open_with(std::size_t most_load_percent,
                 const std::string& database = test::new_test_database(),
                 const char* pack = test::kRangePack) {
    build(database, pack, most_load_percent, [this] { return now_.load(); });
  }

  void TearDown() override {
    if (!lobby_) return;
    lobby_->end_all();
    run_ticks(1);
    LobbyTest::TearDown();
  }

  void spend(Clock::duration time) { now_ = now_.load() + time; }

  void run_beat() {
    now_ = std::max(now_.load(), due_);
    workers_[0]->run_beat();
    due_ += Pulse(30).period();
  }

  void run_ticks(int ticks) {
    for (int beat = 0; beat < ticks * kBeatsPerTick; ++beat) run_beat();
  }

  // Each tick that it is in takes `cost` longer.
  std::shared_ptr<SilentClient> enter(const std::string& player, Clock::duration cost = {}) {
    auto client = clients_.emplace_back(std::make_shared<SilentClient>());
    client->on_flush = [this, cost] { spend(cost); };
    msg::Join join;
    join.set_player_id(player);
    lobby_->join(join, client);
    return client;
  }

  int seated() const {
    return static_cast<int>(
        std::ranges::count_if(clients_, [](const auto& client) { return client->responses > 0; }));
  }

  // The clock stands still while the database loads the profiles of those who have a place.
  void load_profiles() {
    ASSERT_TRUE(eventually([&] {
      workers_[0]->run_tasks();
      int places = 0;
      for (const MatchListing& match : lobby_->list_matches("", 1000)) places += match.players;
      return places == seated();
    }));
  }

  std::vector<std::shared_ptr<SilentClient>> clients_;
  std::optional<test::TestPostgres> own_postgres_;

 private:
  std::atomic<Clock::time_point> now_ = Clock::time_point(1h);
  Clock::time_point due_ = now_;
};

TEST_F(LobbyOnTestClock, ABusyWorkerTakesNoNewMatchAndKeepsItsOwn) {
  open_with(/*most_load_percent=*/20);
  const auto player = enter("ann", 6ms);
  load_profiles();
  run_ticks(600);
  EXPECT_NEAR(workers_[0]->load(), 30 * 0.006, 0.003);
  EXPECT_TRUE(lobby_->has_room_for_match());

  enter("bob", 1ms);
  load_profiles();
  const int flushes = player->flushes;
  run_ticks(600);
  EXPECT_NEAR(workers_[0]->load(), 30 * 0.007, 0.003);
  EXPECT_FALSE(lobby_->has_room_for_match());
  EXPECT_EQ(std::get<MatchRefusal>(lobby_->create_match({})).kind, MatchRefusal::Kind::kServerFull);
  EXPECT_EQ(player->flushes - flushes, 600);

  enter("cy");
  load_profiles();
  EXPECT_EQ(seated(), 3);
}

TEST_F(LobbyOnTestClock, ACrowdThatComesFasterThanTheLoadRisesIsLetInOnlyAsFarAsThereIsRoom) {
  open_with(/*most_load_percent=*/50);
  for (int guest = 0; guest < 600; ++guest) enter("", 100us);
  // A join waits five seconds for room.
  for (int beat = 0; beat < 6 * 30 * kBeatsPerTick && !HasFailure(); ++beat) {
    load_profiles();
    run_beat();
  }
  // At 30 Hz, half of a worker holds 166, and the match that the last of them is in has 3 places.
  EXPECT_EQ(seated(), 168);
  EXPECT_EQ(std::ranges::count_if(
                clients_,
                [](const auto& client) { return client->closed == msg::CLOSE_REASON_SERVER_FULL; }),
            600 - 168);
  const int flushes = clients_.front()->flushes;
  run_ticks(30);
  EXPECT_EQ(clients_.front()->flushes - flushes, 30);
}

// The store would wait an hour, so a tick that waited with it would never end.
TEST_F(LobbyOnTestClock, NoTickWaitsForAFrozenDatabaseToSaveReleaseOrLoad) {
  test::TestPostgres& postgres = own_postgres_.emplace();
  open_with(100, postgres.url(), "tests/support/admin/camp.yaml");
  const auto stays = enter("ann");
  const auto leaves = enter("bob");
  load_profiles();

  postgres.freeze();
  const auto late = enter("cy");
  lobby_->with_match_of("ann", [](match::Match* match) {
    EXPECT_FALSE(match->apply_effect("ann", {"Pay"}));
    EXPECT_FALSE(match->apply_effect("bob", {"Pay"}));
    EXPECT_FALSE(match->kick("bob", msg::CLOSE_REASON_KICKED, ""));
  });
  const int flushes = stays->flushes;
  run_ticks(300);
  EXPECT_EQ(stays->flushes - flushes, 300);
  EXPECT_EQ(leaves->closed, msg::CLOSE_REASON_KICKED);
  EXPECT_EQ(late->responses, 0);

  postgres.thaw();
  EXPECT_TRUE(eventually([&] {
    run_ticks(1);
    return late->responses > 0;
  }));
}

}  // namespace
}  // namespace gasworks::lobby
