// Matches, live players, events and reloading.
#include <csignal>
#include <limits>

#include "tests/support/admin/admin_calls.h"

namespace gasworks::test {
namespace {

class AdminMatches : public testing::Test {
 protected:
  std::uint64_t cursor_now() {
    std::uint64_t cursor = 0;
    client_.watch({}, [&](const v1::WatchEventsResponse& first) {
      cursor = first.cursor();
      return false;
    });
    return cursor;
  }

  TestServer server_{{.pack = kCampPack}};
  admin::Client client_ = admin_of(server_);
};

TEST_F(AdminMatches, AMatchIsCreatedJoinedAndEnded) {
  EXPECT_EQ(admin_says(server_, {"create-match", "final", "--max-players", "2"}), "final\n");
  EXPECT_EQ(run_admin(server_, {"create-match", "final"}).exit_code, 1);
  EXPECT_EQ(run_admin(server_, {"create-match", "--level", "Moon"}).exit_code, 2);
  TestPlayer ann(server_, {.player = "ann", .match = "final"});
  EXPECT_THAT(admin_says(server_, {"matches"}), testing::ContainsRegex("final +1/2 +no"));
  EXPECT_THAT(admin_says(server_, {"players", "final"}), HasSubstr("\nann "));

  admin_says(server_, {"end-match", "final"});
  EXPECT_EQ(ann.wait_for_close().reason(), msg::CLOSE_REASON_MATCH_ENDED);
  EXPECT_THAT(run_admin(server_, {"end-match", "final"}).err, HasSubstr("no match \"final\""));
}

TEST_F(AdminMatches, ListsComeInPages) {
  for (const char* id : {"c", "a", "b"}) admin_says(server_, {"create-match", id});
  v1::ListMatchesRequest matches;
  matches.set_page_size(2);
  matches.set_page_token(client_.call<v1::ListMatchesResponse>(matches).next_page_token());
  const auto last_matches = client_.call<v1::ListMatchesResponse>(matches);
  ASSERT_EQ(last_matches.matches_size(), 1);
  EXPECT_EQ(last_matches.matches(0).match_id(), "c");
  EXPECT_EQ(last_matches.next_page_token(), "");

  const TestPlayer bob(server_, {.player = "bob", .match = "a"});
  const TestPlayer ann(server_, {.player = "ann", .match = "a"});
  v1::ListPlayersRequest players;
  players.set_match_id("a");
  players.set_page_size(1);
  players.set_page_token(client_.call<v1::ListPlayersResponse>(players).next_page_token());
  const auto last_players = client_.call<v1::ListPlayersResponse>(players);
  ASSERT_EQ(last_players.players_size(), 1);
  EXPECT_EQ(last_players.players(0).player_id(), "bob");
  EXPECT_EQ(last_players.next_page_token(), "");
  players.set_page_size(-1);
  EXPECT_EQ(status_of(client_, players), grpc::INVALID_ARGUMENT);
}

TEST_F(AdminMatches, EffectsAndEventsReachAPlayerAndInspectShowsThem) {
  TestPlayer ann(server_, {"ann"});
  admin_says(server_, {"apply-effect", "ann", "Pay", "--level", "2", "--caller", "Data.Amount=4"});
  admin_says(server_, {"send-event", "ann", "Event.Reward", "--magnitude", "100"});
  ann.wait_until([&] { return ann.attribute(ann.entity(), "Gold") == 108; });

  admin_says(server_, {"apply-effect", "ann", "Rage"});
  const std::string report = admin_says(server_, {"inspect", "ann"});
  EXPECT_THAT(report, testing::ContainsRegex("Power +15 +base 10 +add 5 by Rage"));
  EXPECT_THAT(report, HasSubstr("State.Angry"));
  EXPECT_THAT(report, testing::ContainsRegex("Axe +equipped +item.Edge 7"));
}

TEST_F(AdminMatches, WhatCannotBeDoneToAPlayerHasItsOwnStatus) {
  TestPlayer ann(server_, {"ann"});
  const auto apply = [&](const char* player, const char* effect, float level = 1) {
    v1::ApplyEffectRequest request;
    request.set_player_id(player);
    request.set_effect(effect);
    request.set_level(level);
    return status_of(client_, request);
  };
  EXPECT_EQ(apply("bob", "Rage"), grpc::NOT_FOUND);
  EXPECT_EQ(apply("ann", "Rag"), grpc::INVALID_ARGUMENT);
  EXPECT_EQ(apply("ann", "Pay", std::numeric_limits<float>::quiet_NaN()), grpc::INVALID_ARGUMENT);
  EXPECT_EQ(apply("ann", "Rage"), grpc::OK);
  EXPECT_EQ(apply("ann", "Calm"), grpc::FAILED_PRECONDITION);
  use(ann, "Wave");
}

TEST_F(AdminMatches, AKickedPlayerIsToldWhyAndSaved) {
  TestPlayer ann(server_, {"ann"});
  use(ann, "Work");
  admin_says(server_, {"kick", "ann", "--message", "bedtime"});
  const msg::Close close = ann.wait_for_close();
  EXPECT_EQ(close.reason(), msg::CLOSE_REASON_KICKED);
  EXPECT_EQ(close.message(), "bedtime");
  ASSERT_TRUE(eventually([&] { return !profile_of(server_, "ann").online(); }));
  EXPECT_EQ(profile_of(server_, "ann").attributes().at("Gold"), 10);
}

TEST_F(AdminMatches, AStreamCarriesOnFromItsCursorWithOneMatchsEventsInOrder) {
  v1::WatchEventsRequest request;
  request.set_match_id("duel");
  request.set_cursor(cursor_now());
  admin_says(server_, {"create-match", "other"});
  admin_says(server_, {"create-match", "duel"});
  TestPlayer ann(server_, {.player = "ann", .match = "duel"});
  admin_says(server_, {"apply-effect", "ann", "Doom"});
  ann.catch_up();
  admin_says(server_, {"end-match", "duel"});

  std::vector<v1::MatchEvent> events;
  client_.watch(request, [&](const v1::WatchEventsResponse& response) {
    events.insert(events.end(), response.events().begin(), response.events().end());
    return events.empty() || !events.back().has_left();
  });
  ASSERT_EQ(events.size(), 5U);
  EXPECT_TRUE(events[0].has_started());
  EXPECT_EQ(events[1].joined().player().player_id(), "ann");
  EXPECT_EQ(events[2].killed().victim_player_id(), "ann");
  EXPECT_EQ(events[3].ended().reason(), v1::END_REASON_ADMIN);
  EXPECT_EQ(events[4].left().departure(), v1::DEPARTURE_MATCH_ENDED);

  EXPECT_THAT(run_admin(server_, {"watch", "--after", "1"}).err, HasSubstr("are gone"));
}

TEST_F(AdminMatches, AServerThatStopsSendsItsLastResultsFirst) {
  const TestPlayer ann(server_, {"ann"});
  Process watch({gasworks_binary(), "admin", "watch", "--server", server_.admin_address()});
  ASSERT_TRUE(eventually([&] { return !watch.err().empty(); }));
  server_.process().signal(SIGINT);
  EXPECT_EQ(server_.process().wait(), 0);
  EXPECT_EQ(watch.wait(), 0) << watch.err();
  EXPECT_THAT(watch.out(), HasSubstr(R"("ended":{"reason":"END_REASON_SHUTDOWN")"));
}

TEST(AdminReload, NewMatchesPlayTheNewPackAndABadOneChangesNothing) {
  const TemporaryFolder folder;
  const auto write_pack = [&](const std::string& health, const std::string& more = "") {
    return folder.write("pack.yaml", "attribute_sets: {Vitals: {Health: " + health +
                                         "}}\npawns: {Hero: {attribute_sets: [Vitals]}}\n" + more);
  };
  const TestServer server({.pack = write_pack("1")});
  const auto health_of_new = [&](const std::string& name) {
    const TestPlayer player(server, {name});
    return player.attribute(player.entity(), "Health");
  };
  admin_says(server, {"create-match", "old"});

  write_pack("2", "abilities: {Fresh: {run: [end]}}");
  EXPECT_EQ(run_admin(server, {"grant", "ann", "Fresh"}).exit_code, 2);
  admin_says(server, {"reload"});
  admin_says(server, {"grant", "ann", "Fresh"});
  EXPECT_EQ(health_of_new("ann"), 2);
  const TestPlayer in_old(server, {.player = "bob", .match = "old"});
  EXPECT_EQ(in_old.attribute(in_old.entity(), "Health"), 1);

  std::string many_errors = "abilities:\n";
  for (int i = 0; i < 300; ++i) many_errors += "  A" + std::to_string(i) + ": {cost: Nothing}\n";
  write_pack("3", many_errors);
  const Finished refused = run_admin(server, {"reload"});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.err, HasSubstr("pack.yaml:4:"));
  EXPECT_EQ(health_of_new("cy"), 2);
}

}  // namespace
}  // namespace gasworks::test
