// The lobby with real workers, matches and a real store: what cannot be caused from outside.
#include "server/lobby/lobby.h"

#include <gmock/gmock.h>

#include <atomic>
#include <stdexcept>
#include <thread>

#include "content/load.h"
#include "gasworks/v1/game.pb.h"
#include "server/store/store.h"
#include "sim/builtins/builtin_registry.h"
#include "tests/support/server/test_server.h"

namespace gasworks::lobby {
namespace {

using test::eventually;

struct SilentClient final : Connection {
  void send(std::string_view /*response*/) override { ++responses; }
  void close(v1::CloseReason reason, std::string_view /*message*/) override {
    v1::CloseReason open = v1::CLOSE_REASON_UNSPECIFIED;
    closed.compare_exchange_strong(open, reason);
  }
  bool receive(MessageBatch& batch) override {
    batch.clear();
    return closed == v1::CLOSE_REASON_UNSPECIFIED;
  }
  void flush() override {
    std::this_thread::sleep_for(cost);
    ++flushes;
  }
  void hang_up() override {}
  void identify(const std::string& /*match*/, const std::string& /*player*/) override {}

  std::chrono::microseconds cost{0};
  std::atomic<int> responses = 0;
  std::atomic<int> flushes = 0;
  std::atomic<v1::CloseReason> closed = v1::CLOSE_REASON_UNSPECIFIED;
};

class LobbyTest : public testing::Test {
 protected:
  void open(std::size_t most_load_percent = 100) {
    workers_.push_back(std::make_unique<Worker>(30, 0, 1));
    Venue venue{.workers = workers_, .store = &store_, .metrics = &metrics_, .on_event = on_event_};
    venue.limits.worker_load_percent = most_load_percent;
    venue.limits.match.stall = std::chrono::hours(1);
    lobby_ = std::make_unique<Lobby>(venue, PackEdition{content::game_or_throw(content::load_pack(
                                                test::kRangePack, sim::builtin_registry()))});
    workers_[0]->start(Clock::now());
  }

  void TearDown() override {
    if (!lobby_) return;
    lobby_->end_all();
    EXPECT_TRUE(eventually([&] { return lobby_->match_count() == 0; }));
    store_.close();
    workers_[0]->stop();
  }

  std::shared_ptr<SilentClient> arrive(const std::string& player, const std::string& match = "") {
    v1::Join join;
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
  store::Store store_{{.url = test::new_test_database()}};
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
  EXPECT_EQ(unlucky->closed, v1::CLOSE_REASON_INTERNAL);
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
      [&] { return client->closed != v1::CLOSE_REASON_UNSPECIFIED || client->responses > 0; }));

  EXPECT_EQ(client->closed, v1::CLOSE_REASON_INTERNAL);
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
  EXPECT_EQ(first->closed, v1::CLOSE_REASON_REPLACED);
  EXPECT_EQ(lobby_->list_matches("", 1).at(0).players, 1);
}

TEST_F(LobbyTest, APlayerWhoseMatchEndsUnderItIsGivenAnother) {
  open();
  lobby_->create_match({.id = "brief", .open = true});
  std::atomic<bool> arrived = false;
  lobby_->with_match("brief", [&](match::Match* match) {
    arrived.wait(false);
    match->end(v1::END_REASON_ADMIN);
  });
  const auto client = arrive("ann");
  arrived = true;
  arrived.notify_one();

  ASSERT_TRUE(eventually([&] { return client->responses > 0; }));
  EXPECT_THAT(lobby_->match_of("ann"), testing::AllOf(testing::Ne("brief"), testing::Ne("")));
}

TEST_F(LobbyTest, ABusyWorkerTakesNoNewMatchAndKeepsItsOwn) {
  open(/*most_load_percent=*/20);
  EXPECT_TRUE(lobby_->has_room_for_match());
  const auto player = seat("ann");
  workers_[0]->add([](Clock::time_point) {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    return true;
  });
  ASSERT_TRUE(eventually([&] { return workers_[0]->load() > 0.3; }));

  EXPECT_FALSE(lobby_->has_room_for_match());
  EXPECT_EQ(std::get<MatchRefusal>(lobby_->create_match({})).kind, MatchRefusal::Kind::kServerFull);
  EXPECT_TRUE(keeps_ticking(*player));
  seat("bob");
}

TEST_F(LobbyTest, ACrowdThatComesFasterThanTheLoadRisesIsLetInOnlyAsFarAsThereIsRoom) {
  open(/*most_load_percent=*/50);
  std::vector<std::shared_ptr<SilentClient>> crowd(600);
  for (auto& client : crowd) {
    client = std::make_shared<SilentClient>();
    // At 30 Hz, half of a worker holds at most 167 of them.
    client->cost = std::chrono::microseconds(100);
    lobby_->join({}, client);
  }
  const auto seated = [](const auto& client) { return client->responses > 0; };
  const auto refused = [](const auto& client) {
    return client->closed == v1::CLOSE_REASON_SERVER_FULL;
  };
  ASSERT_TRUE(eventually([&] {
    return std::ranges::count_if(crowd, seated) + std::ranges::count_if(crowd, refused) == 600;
  }));
  EXPECT_TRUE(keeps_ticking(*crowd.front()));
  EXPECT_LT(std::ranges::count_if(crowd, seated), 200);
}

}  // namespace
}  // namespace gasworks::lobby
