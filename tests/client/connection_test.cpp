#include <cmath>
#include <map>

#include "sim/builtins/builtin_registry.h"
#include "tests/client/gym.h"

namespace gasworks::client {
namespace {

void expect_shown_as_on_server(Athlete& viewer, const match::ActorReport& truth) {
  SCOPED_TRACE(viewer->state().player_id + " looks at " + truth.player_id);
  const Entity* entity = find_entity(viewer->state(), truth.entity);
  ASSERT_NE(entity, nullptr);
  const bool own = entity == &viewer.self();
  const double tolerance = own && viewer->stats().predicting ? 0.001 : 0.5;
  EXPECT_NEAR(entity->position.x, truth.position[0], tolerance);
  EXPECT_NEAR(entity->position.y, truth.position[1], tolerance);
  for (const auto& attribute : truth.attributes) {
    if (attribute.name == "Luck" || (attribute.name == "Mana" && !own)) continue;
    EXPECT_EQ(find_attribute(*entity, find_id(viewer->content().attributes, attribute.name)),
              attribute.current)
        << attribute.name;
  }
  for (const char* tag : {"State.Warded", "State.Furious", "State.Stunned", "State.Roaring"}) {
    EXPECT_EQ(viewer->has_tag(*entity, tag),
              std::ranges::count(truth.tags, tag, &match::ActorReport::Tag::name) > 0)
        << tag;
  }
  if (own) {
    EXPECT_EQ(viewer->state().effects.size(), truth.effects.size());
  }
}

// By its events alone: the looping cues and montages that a game would have playing.
int left_playing(const Athlete& athlete) {
  std::map<std::tuple<EntityId, bool, Id>, int> playing;
  int total = 0;
  for (const Event& event : athlete.events) {
    const bool is_cue = event.kind == EventKind::kCueAdded || event.kind == EventKind::kCueRemoved;
    const bool starts =
        event.kind == EventKind::kCueAdded || event.kind == EventKind::kMontageStarted;
    if (!is_cue && !starts && event.kind != EventKind::kMontageStopped) continue;
    int& count = playing[{event.entity, is_cue, event.id}];
    EXPECT_EQ(count, starts ? 0 : 1);
    count += starts ? 1 : -1;
    total += starts ? 1 : -1;
  }
  return total;
}

class Seeded : public testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(Connection, Seeded, testing::Range(1U, 5U));

TEST_P(Seeded, AfterStallsDropsAndReconnectsEveryClientEqualsTheServer) {
  std::mt19937 random(GetParam());
  Gym gym;
  std::vector<Athlete*> all;
  for (int i = 0; i < 4; ++i) {
    const NetworkConditions network{80ms * i, 20ms, 200ms * (i % 2), 3s, random()};
    all.push_back(&gym.join({.predict = i != 2, .network = network}));
    all.back()->on_frame = [&random, player = all.back()] { player->fidget(random); };
    (*all.back())->activate("Guard");
    (*all.back())->press("Input.Fire");
    gym.run(1s);
  }
  for (int mishap = 0; mishap < 40; ++mishap) {
    Athlete& victim = *all[random() % all.size()];
    if (random() % 3 == 0) gym.apply("Stun", victim);
    victim.line = {.stalled = random() % 2 == 0, .cut = random() % 3 == 0};
    gym.run(1ms * (random() % 1200));
    if (random() % 3 != 0) victim.line = {};
  }

  std::uint64_t reconnects = 0;
  for (Athlete* player : all) {
    player->line = {};
    player->on_frame = {};
    (*player)->set_move(0, 0);
    (*player)->release("Input.Fire");
  }
  gym.run(12s);
  for (Athlete* viewer : all) {
    ASSERT_EQ((*viewer)->status(), Status::kPlaying) << (*viewer)->closure().message;
    for (Athlete* other : all) expect_shown_as_on_server(*viewer, gym.on_server(*other));
    // Each Guard's cue, and nothing else.
    EXPECT_EQ(left_playing(*viewer), 4);
    reconnects += (*viewer)->stats().reconnects;
  }
  EXPECT_GT(reconnects, 3U);
  EXPECT_EQ(gym.host.match().player_count(), 4);
}

TEST(Connection, AfterAFiveSecondStallAClientIsCurrentAtOnceWithNoCueLeftPlaying) {
  Gym gym;
  Athlete& other = gym.join({.team = 2});
  Athlete& player = gym.join({.team = 1, .network = {100ms}});
  gym.apply("Stun", other);
  other->set_move(0, 1);
  other->press("Input.Fire");
  gym.run(500ms);
  ASSERT_EQ(left_playing(player), 1);

  player.line.stalled = true;
  gym.run(5s);
  const std::uint32_t resumed_at = gym.host.match().current_tick();
  const int shots_heard = player.count(EventKind::kCueExecuted, "Cue.Fire");
  int stale_updates = 0;
  player.line = {.on_response = [&](const msg::PlayResponse& response) {
    if (response.update().tick() < resumed_at) ++stale_updates;
  }};
  gym.run(250ms);

  // What the server wrote before it noticed, which is read in one frame. The next one is current.
  EXPECT_LE(stale_updates, 18);
  EXPECT_NEAR(player->state().entities.front().position.y, gym.on_server(other).position[1], 100);
  EXPECT_GT(player->state().time, Duration{1s} * gym.host.match().current_tick() / 30);
  EXPECT_EQ(left_playing(player), 0);
  EXPECT_LE(player.count(EventKind::kCueExecuted, "Cue.Fire") - shots_heard, 13);

  const std::uint64_t corrections = player->stats().corrections;
  std::mt19937 random(4);
  player.on_frame = [&] { player.fidget(random); };
  gym.run(5s);
  EXPECT_EQ(player->stats().corrections, corrections);
  EXPECT_EQ(player->stats().reconnects, 0U);
}

TEST(Connection, ADroppedPlayerComesBackToItsPawnCooldownsEffectsAndHeldInputs) {
  Gym gym;
  Athlete& player = gym.join({.network = {50ms}});
  const EntityId pawn = player.self().id;
  player->activate("Guard");
  player->press("Input.Fire");
  gym.run(1s);
  player.line.cut = true;
  gym.run(4s);
  EXPECT_EQ(player->status(), Status::kReconnecting);
  const int shots = gym.host.activations("Fire ok");

  player.line.cut = false;
  gym.run(4s);
  EXPECT_EQ(player->status(), Status::kPlaying);
  EXPECT_EQ(player.self().id, pawn);
  EXPECT_NEAR(player.ability("Guard").cooldown_left / 1.0s, 41, 0.1);
  EXPECT_EQ(player.count(EventKind::kCueAdded, "Cue.Warded"), 1);
  EXPECT_GT(gym.host.activations("Fire ok"), shots + 10);
}

TEST(Connection, ComingBackToAnotherPackEndsTheOldWorldUnderItsOwnNames) {
  Gym gym;
  Athlete& player = gym.join();
  player->activate("Guard");
  gym.run(1s);
  const std::string old_hash = player->content().hash;
  player.line.cut = true;
  ASSERT_TRUE(gym.run_until([&] { return player->status() == Status::kReconnecting; }));

  gym.host.restart_with("tests/support/server/range.yaml");
  player.line.cut = false;
  ASSERT_TRUE(gym.run_until([&] { return player->status() != Status::kReconnecting; }));
  EXPECT_EQ(player->status(), Status::kJoining);
  ASSERT_EQ(player->content().hash, old_hash);
  EXPECT_EQ(player.count(EventKind::kCueRemoved, "Cue.Warded"), 1);
  EXPECT_TRUE(player->state().abilities.empty());

  ASSERT_TRUE(gym.run_until([&] { return player->status() == Status::kPlaying; }));
  EXPECT_NE(player->content().hash, old_hash);
  EXPECT_EQ(player.attribute("Mana"), 100);
}

TEST(Connection, WhileReconnectingOnlyInputsCountAndNoNumberOfThemLosesARelease) {
  Gym gym;
  Athlete& player = gym.join();
  player.line.cut = true;
  ASSERT_TRUE(gym.run_until([&] { return player->status() == Status::kReconnecting; }));
  EXPECT_FALSE(player->activate("Guard"));
  for (int i = 0; i < 300; ++i) ASSERT_TRUE(player->press("Input.Fire"));
  EXPECT_TRUE(player->release("Input.Fire"));

  player.line.cut = false;
  gym.run(4s);
  EXPECT_EQ(player->status(), Status::kPlaying);
  EXPECT_EQ(gym.host.activations("Fire ok"), 0);
}

TEST(Connection, APlayerWhoLeavesIsNeverSaidToBeReconnecting) {
  Gym gym;
  Athlete& player = gym.join({.network = {200ms}});
  player->leave();
  EXPECT_FALSE(player->activate("Guard"));
  gym.run_until([&] { return player->status() != Status::kPlaying; });
  EXPECT_EQ(player->status(), Status::kClosed);
  EXPECT_EQ(player->closure().reason, "left");
}

TEST(Connection, ASilentStreamIsReplacedAndOneThatStaysDownIsGivenUpAfterTheGraceTime) {
  Gym gym;
  Athlete& player = gym.join({.timeout = 2s});
  player.line.stalled = true;
  gym.run(3s);
  EXPECT_EQ(player->status(), Status::kReconnecting);
  gym.run(28s);
  EXPECT_EQ(player->status(), Status::kReconnecting);
  gym.run(6s);
  EXPECT_EQ(player->closure().reason, "connection_lost");
  EXPECT_FALSE(player->activate("Guard"));
}

TEST(Connection, ARefusalAndAMatchsEndComeWithTheirReasons) {
  Gym gym({.id = "gym", .max_players = 1});
  Athlete& first = gym.join();
  Athlete& second = gym.start_joining();
  gym.run(100ms);
  EXPECT_EQ(second->status(), Status::kClosed);
  EXPECT_EQ(second->closure().reason, "match_full");

  gym.host.match().end(msg::END_REASON_ADMIN);
  gym.run(100ms);
  EXPECT_EQ(first->closure().reason, "match_ended");
  EXPECT_EQ(first->state().result.value_or(MatchResult{}).reason, "admin");
}

TEST(Connection, ClientsThatShareACacheDownloadThePackOnce) {
  Gym gym;
  const auto cache = make_content_cache();
  std::vector<bool> got_rules;
  for (int i = 0; i < 2; ++i) {
    Athlete& player = gym.start_joining({.cache = cache});
    player.line.on_response = [&](const msg::PlayResponse& response) {
      if (response.has_welcome())
        got_rules.push_back(!response.welcome().content().rules().empty());
    };
    gym.run(1s);
    EXPECT_TRUE(player->stats().predicting);
  }
  EXPECT_THAT(got_rules, testing::ElementsAre(true, false));
}

TEST(Connection, AClientThatCannotRunTheRulesPlaysOnWithTheServerAiming) {
  Gym gym;
  Athlete& target = gym.join({.team = 2});
  Athlete& player = gym.join({.team = 1, .registry = std::make_shared<sim::Registry>()});
  EXPECT_FALSE(player->stats().predicting);
  EXPECT_EQ(gym.host.match().player_count(), 2);

  player->activate("Fire");
  player->activate("Rage");
  gym.run(500ms);
  EXPECT_EQ(target.attribute("Health"), 99999);
  EXPECT_EQ(player.attribute("Mana"), 70);
  EXPECT_TRUE(player.has("Cooldown.Rage"));
  EXPECT_NEAR(player.ability("Rage").cooldown_left / 1.0s, 3.55, 0.1);
  EXPECT_EQ(player.count(EventKind::kAbilityActivated, "Rage"), 1);
}

TEST(Connection, AReconnectionAsksForATokenOnceAndWaitsForIt) {
  Gym gym;
  Athlete& player = gym.join({.token = "first", .asks_for_tokens = true});
  std::vector<std::string> tokens;
  player.line.on_request = [&](msg::PlayRequest& request) {
    if (request.has_join()) tokens.push_back(request.join().token());
  };
  const auto times_asked = [&] {
    return std::ranges::count(player.events, EventKind::kTokenWanted, &Event::kind);
  };
  const auto drop = [&] {
    player.line.cut = true;
    gym.run(100ms);
    player.line.cut = false;
  };
  EXPECT_EQ(times_asked(), 0);

  drop();
  gym.run(5s);
  EXPECT_EQ(player->status(), Status::kReconnecting);
  player->set_token("second");
  EXPECT_TRUE(gym.run_until([&] { return player->status() == Status::kPlaying; }));
  EXPECT_EQ(times_asked(), 1);

  drop();
  EXPECT_TRUE(gym.run_until([&] { return player->status() == Status::kClosed; }));
  EXPECT_THAT(player->closure().message, testing::HasSubstr("no token"));
  EXPECT_EQ(times_asked(), 2);
  EXPECT_THAT(tokens, testing::ElementsAre("second"));
}

TEST(Connection, BadInputFromTheGameIsRefusedAndNeverSent) {
  Gym gym;
  Athlete& player = gym.join();
  EXPECT_FALSE(player->press("Input.Nothing"));
  EXPECT_FALSE(player->activate(""));
  player->set_move(NAN, 1);
  player->set_aim({INFINITY, 0});
  int queued = 0;
  while (player->activate("Nod")) ++queued;
  gym.run(2s);
  EXPECT_EQ(queued, 256);
  EXPECT_EQ(player.count(EventKind::kActivationJudged, "Nod"), 256);
  EXPECT_EQ(player->status(), Status::kPlaying);
}

TEST(Connection, ABadUpdateClosesTheClientWithItsCause) {
  const std::pair<const char*, std::function<void(msg::Update&)>> cases[] = {
      {"tick", [](msg::Update& update) { update.set_tick(1); }},
      {"tick", [](msg::Update& update) { update.set_tick(UINT32_MAX); }},
      {"unknown ability", [](msg::Update& update) { update.add_verdicts()->set_ability(9999); }},
      {"slice", [](msg::Update& update) { update.set_slice_delta("\xFF\xFF\xFF\xFF\x0F"); }}};
  for (const auto& [cause, spoil] : cases) {
    Gym gym;
    Athlete& player = gym.join();
    player.line.on_response = [&spoil = spoil](msg::PlayResponse& response) {
      spoil(*response.mutable_update());
    };
    gym.run(100ms);
    EXPECT_EQ(player->closure().reason, "bad_response");
    EXPECT_THAT(player->closure().message, testing::HasSubstr(cause));
  }
}

TEST(Connection, WhatANewerServerAddsIsPassedOverAndNeverMistaken) {
  Gym gym;
  Athlete& player = gym.join({.predict = false});
  player.line.on_response = [](msg::PlayResponse& response) {
    msg::Update& update = *response.mutable_update();
    msg::Entity& novelty = *update.add_entities();
    novelty.set_id(1000);
    novelty.mutable_appearance()->set_kind(static_cast<msg::EntityKind>(99));
    for (auto& verdict : *update.mutable_verdicts())
      verdict.set_result(static_cast<msg::ActivationResult>(99));
  };
  wire::ProtoWriter unknown(player.line.after_responses);
  unknown.nested(msg::PlayResponse::kUpdateFieldNumber, [&] { unknown.varint(999, 1); });
  player->activate("Nod");
  gym.run(1s);
  EXPECT_EQ(player->status(), Status::kPlaying);
  EXPECT_EQ(find_entity(player->state(), 1000), nullptr);
  EXPECT_EQ(player.count(EventKind::kActivationJudged, "Nod", "unknown"), 1);
}

TEST(Connection, NoCorruptedUpdateCrashesAClient) {
  std::mt19937 random(5);
  Gym gym({.id = "gym", .max_players = 100, .limits = {.reconnect_grace = 0ms}});
  int closed = 0;
  const auto cache = make_content_cache();
  for (int round = 0; round < 150; ++round) {
    Athlete& player = gym.start_joining({.predict = round % 4 != 0, .cache = cache});
    player.on_frame = [&random, &player] { player.fidget(random); };
    gym.run(300ms);
    player.line.on_response = [&random](msg::PlayResponse& response) {
      std::string bytes = response.SerializeAsString();
      bytes[random() % bytes.size()] ^= static_cast<char>(1U << random() % 8);
      if (msg::PlayResponse spoilt; spoilt.ParseFromString(bytes)) response = spoilt;
    };
    if (gym.run_until([&] { return player->status() == Status::kClosed; }, 1s)) ++closed;
    player.line = {};
    player.next_frame = Duration::max();
    player.client.reset();
  }
  EXPECT_GT(closed, 100);
}

}  // namespace
}  // namespace gasworks::client
