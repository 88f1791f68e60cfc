#include "tests/client/gym.h"

namespace gasworks::client {
namespace {

using enum EventKind;

struct Conditions {
  int latency_ms;
  int tick_rate;
  int frame_ms;
};

class Undisturbed : public testing::TestWithParam<Conditions> {};
INSTANTIATE_TEST_SUITE_P(Prediction, Undisturbed,
                         testing::Values(Conditions{0, 30, 16}, Conditions{50, 30, 16},
                                         Conditions{150, 30, 16}, Conditions{250, 30, 16},
                                         Conditions{250, 30, 70}, Conditions{100, 10, 16},
                                         Conditions{100, 60, 6}, Conditions{100, 128, 16}));

TEST_P(Undisturbed, MovesCostsCooldownsPeriodsRemovalsAndExecutionsNeedNoCorrection) {
  const auto [latency_ms, tick_rate, frame_ms] = GetParam();
  Gym gym({.id = "gym", .tick_rate = tick_rate});
  Athlete& player = gym.start_joining({.network = {1ms * latency_ms, 20ms}});
  std::mt19937 random(1);
  player.frame = 1ms * frame_ms;
  player.on_frame = [&] { player.fidget(random); };
  gym.run_until([&] { return player->stats().ticks_predicted >= 3000; }, 400s);

  EXPECT_GE(player->stats().ticks_predicted, 3000U);
  EXPECT_LE(player->stats().corrections, 3U);
  for (const char* ability : {"Rage", "Meditate", "Purge", "Hurry", "Jump", "Dash"}) {
    EXPECT_GT(player.count(kActivationJudged, ability, "ok"), 0) << ability;
    EXPECT_EQ(player.count(kAbilityUndone, ability), 0) << ability;
  }
}

TEST(Prediction, OfAnAbilityThatRollsOnlyTheResultIsCorrected) {
  Gym gym;
  Athlete& player = gym.join({.network = {250ms}});
  gym.run(1s);
  const std::uint64_t corrections = player->stats().corrections;
  player->activate("Gamble");
  gym.run(50ms);
  EXPECT_EQ(player.attribute("Mana"), 90);
  EXPECT_EQ(player.attribute("MoveSpeed"), 840);

  gym.run(500ms);
  EXPECT_EQ(player.attribute("Mark"), 0.5F);
  EXPECT_EQ(player->stats().corrections, corrections);

  gym.run(1s);
  EXPECT_NE(player.attribute("Mark"), 0.5F);
  EXPECT_EQ(player->stats().corrections, corrections + 1);
}

TEST(Prediction, AnAbilityShowsWithinATickHoweverFarTheServerIs) {
  Gym gym;
  Athlete& player = gym.join({.network = {250ms}});
  player->activate("Rage");
  gym.run(50ms);

  EXPECT_EQ(player.attribute("Mana"), 70);
  EXPECT_EQ(player.attribute("Armour"), 15);
  EXPECT_TRUE(player.has("State.Furious"));
  EXPECT_GT(player.ability("Rage").cooldown_left, 3900ms);
  EXPECT_EQ(player.ability("Rage").cooldown_duration, 4s);
  EXPECT_EQ(gym.host.activations("Rage ok"), 0);
}

int shots_in_thirty_seconds(const NetworkConditions& network) {
  Gym gym;
  gym.join({.team = 2});
  Athlete& shooter = gym.join({.team = 1, .network = network});
  shooter->press("Input.Fire");
  gym.run(30s);
  shooter->release("Input.Fire");
  gym.run(2s);
  EXPECT_EQ(gym.host.target_data("Fire valid"), gym.host.activations("Fire ok"));
  EXPECT_EQ(shooter.count(kCueExecuted, "Cue.Impact"), gym.host.activations("Fire ok"));
  return gym.host.activations("Fire ok");
}

TEST(Prediction, HeldFireGivesAsManyShotsAt250MsWithJitterAsAtNone) {
  const int nearby = shots_in_thirty_seconds({});
  EXPECT_NEAR(nearby, 30 / 0.11, 1);
  EXPECT_NEAR(shots_in_thirty_seconds({250ms, 20ms}), nearby, 1);
}

TEST(Prediction, ThirtySecondsAtAnyLatencyNeedNoCorrectionAndGiveTheSameShots) {
  std::mt19937 random(1);
  Gym gym;
  std::vector<Athlete*> all;
  for (const Duration latency : {0ms, 50ms, 150ms, 250ms}) {
    all.push_back(&gym.join({.team = 1, .network = {latency, latency == 0ms ? 0ms : 20ms}}));
  }
  for (Athlete* player : all) {
    player->on_frame = [&random, player] { player->fidget(random); };
    (*player)->press("Input.Fire");
  }
  gym.run(30s);
  for (Athlete* player : all) (*player)->release("Input.Fire");
  gym.run(1s);

  for (Athlete* player : all) {
    EXPECT_EQ(player->count(kActivationJudged, "Fire", "ok"), 273);  // One every 0.11 s.
    EXPECT_EQ((*player)->stats().corrections, 0U);
  }
}

struct Gains {
  float distance;
  int shots;
};

// A client runs and fires for ten seconds. `renumber` gives the tick for its nth frame, of which
// it sends two a tick.
Gains gains_of(const std::function<std::uint32_t(std::uint32_t now, std::uint32_t n)>& renumber) {
  Gym gym;
  const Content content = gym.join({.team = 2})->content();
  const auto stream = gym.host.connect();
  msg::PlayRequest request;
  request.mutable_join()->set_player_id("cheat");
  stream->open();
  stream->send(request.SerializeAsString());

  for (std::uint32_t n = 0; n < 625; ++n) {
    request.Clear();
    request.set_ack_tick(gym.host.match().current_tick());
    request.mutable_input()->set_tick(renumber(gym.host.match().current_tick(), n));
    request.mutable_input()->set_move_y(1);
    mash_trigger(*request.mutable_input(), content);
    stream->send(request.SerializeAsString());
    gym.run(16ms);
  }
  return {gym.host.match().inspect_player("cheat").value().position[1],
          gym.host.activations("Fire ok")};
}

TEST(Prediction, FramesAtTwiceTheClockOrBackdatedMoveAndFireNoFaster) {
  using Tick = std::uint32_t;
  const Gains all[] = {gains_of([](Tick, Tick) { return 0U; }),
                       gains_of([](Tick, Tick n) { return 40 + n; }),
                       gains_of([](Tick now, Tick) { return now - 2; }),
                       gains_of([](Tick now, Tick n) { return now - n % 20; }),
                       gains_of([](Tick, Tick) { return 1U; })};
  for (const Gains& gains : all) {
    EXPECT_GT(gains.distance, 5000);
    EXPECT_LE(gains.distance, 600 * 10);
    EXPECT_GT(gains.shots, 70);
    // A late command's cooldown may count from 0.1 s back, once (rule P4).
    EXPECT_LE(gains.shots, 1 + 10.1 / 0.11);
  }
}

TEST(Prediction, AnUnforeseenStunUndoesAnAbilityAndAllThatItChainedWithinARoundTrip) {
  Gym gym;
  Athlete& player = gym.join({.network = {200ms}});
  gym.apply("Stun", player);
  player->activate("Rage");
  gym.run(50ms);
  ASSERT_TRUE(player.has("State.Roaring") && player.has("State.Furious"));
  ASSERT_EQ(player.attribute("Mana"), 70);

  gym.run(150ms);
  EXPECT_TRUE(player.has("State.Stunned"));
  EXPECT_FALSE(player.has("State.Roaring") || player.has("State.Furious") ||
               player.has("Cooldown"));
  EXPECT_EQ(player.attribute("Mana"), 100);
  EXPECT_EQ(player.attribute("Armour"), 10);
  EXPECT_EQ(player.ability("Rage").cooldown_left, 0s);
  EXPECT_EQ(player.self().montage.montage, kNoId);

  const auto expect_each_told_once = [&] {
    for (const auto kind : {kAbilityActivated, kAbilityUndone})
      EXPECT_EQ(player.count(kind, "Rage"), 1);
    for (const auto kind : {kCueExecuted, kCueUndone}) EXPECT_EQ(player.count(kind, "Cue.Roar"), 1);
    for (const auto kind : {kCueAdded, kCueRemoved})
      EXPECT_EQ(player.count(kind, "Cue.Furious"), 1);
    for (const auto kind : {kMontageStarted, kMontageUndone, kMontageStopped}) {
      EXPECT_EQ(player.count(kind, "Roar"), 1);
    }
  };
  expect_each_told_once();
  gym.run(1s);
  expect_each_told_once();
  EXPECT_EQ(player.count(kActivationJudged, "Rage", "blocked_tags"), 1);
  EXPECT_EQ(player->stats().corrections, 1U);
}

TEST(Prediction, AMontageThatEndedBeforeTheBadNewsCameIsStillUndone) {
  Gym gym;
  Athlete& player = gym.join({.network = {500ms}});
  gym.apply("Stun", player);
  player->activate("Nod");
  gym.run(200ms);
  ASSERT_EQ(player.count(kMontageStopped, "Nod"), 1);
  gym.run(1s);
  EXPECT_EQ(player.count(kMontageUndone, "Nod"), 1);
}

TEST(Prediction, ReplaysTellNoCueMontageOrActivationAgain) {
  Gym gym;
  gym.join({.team = 2});
  Athlete& player = gym.join({.team = 1, .network = {250ms, 20ms}});
  player->press("Input.Fire");
  player->activate("Rage");
  for (int hit = 0; hit < 60; ++hit) {
    gym.apply("Haste", player);
    gym.run(50ms);
  }
  player->release("Input.Fire");
  gym.run(1s);

  EXPECT_GT(player->stats().ticks_replayed, 400U);
  const int shots = gym.host.activations("Fire ok");
  EXPECT_GT(shots, 25);
  EXPECT_EQ(player.count(kAbilityActivated, "Fire"), shots);
  EXPECT_EQ(player.count(kCueExecuted, "Cue.Fire"), shots);
  EXPECT_EQ(player.count(kCueExecuted, "Cue.Impact"), shots);
  EXPECT_EQ(player.count(kCueExecuted, "Cue.Roar"), 1);
  EXPECT_EQ(player.count(kMontageStarted, "Roar"), 1);
  EXPECT_EQ(player.count(kCueAdded, "Cue.Furious"), 1);
  for (const Event& event : player.events) {
    EXPECT_THAT(event.kind,
                testing::Not(testing::AnyOf(kCueUndone, kMontageUndone, kAbilityUndone)));
  }
}

TEST(Prediction, ACommandHeldUpByAStallIsNotUndoneAndToldAgain) {
  Gym gym;
  Athlete& player = gym.join({.network = {100ms}});
  player.line.stalled = true;
  player->activate("Rage");
  gym.run(200ms);
  player.line.stalled = false;
  gym.run(2s);
  EXPECT_EQ(player.count(kAbilityActivated, "Rage"), 1);
  EXPECT_EQ(player.count(kCueExecuted, "Cue.Roar"), 1);
  EXPECT_EQ(player.count(kMontageStarted, "Roar"), 1);
  EXPECT_EQ(player.count(kAbilityUndone, "Rage") + player.count(kMontageUndone, "Roar"), 0);
}

TEST(Prediction, ACommandHeldUpByAStallIsNotUndoneWhenTheGameHitchesToo) {
  Gym gym;
  Athlete& player = gym.join();
  player.line.stalled = true;
  player->activate("Rage");
  gym.run(50ms);
  player.next_frame += 250ms;
  gym.run(200ms);
  player.line.stalled = false;
  gym.run(2s);
  EXPECT_EQ(player.count(kActivationJudged, "Rage", "ok"), 1);
  EXPECT_EQ(player.count(kAbilityActivated, "Rage"), 1);
  EXPECT_EQ(player.count(kCueExecuted, "Cue.Roar"), 1);
  EXPECT_EQ(player.count(kAbilityUndone, "Rage"), 0);
}

TEST(Prediction, ALocalAbilitySurvivesCorrectionsAndIsNeverUndone) {
  Gym gym;
  Athlete& player = gym.join({.network = {200ms}});
  player->activate("Wink");
  for (int hit = 0; hit < 10; ++hit) {
    gym.apply("Haste", player);
    gym.run(100ms);
  }
  EXPECT_EQ(player.count(kCueExecuted, "Cue.Wink"), 2);
  EXPECT_EQ(player.count(kCueUndone, "Cue.Wink") + player.count(kAbilityUndone, "Wink"), 0);
}

TEST(Prediction, WhatOnlyTheServerKnowsArrivesAsResultsOrNotAtAll) {
  Gym gym;
  Athlete& player = gym.join({.network = {100ms}});
  player->activate("Pray");
  gym.run(1s);
  EXPECT_EQ(player.count(kAbilityActivated, "Pray"), 1);
  EXPECT_EQ(player.attribute("Armour"), 15);
  EXPECT_EQ(player.attribute("Luck"), -1);
}

TEST(Prediction, OwnProjectileFliesAtOnceAndKeepsItsIdThroughCorrections) {
  Gym gym;
  Athlete& player = gym.join({.network = {250ms}});
  player->activate("Throw");
  gym.apply("Haste", player);
  gym.run(50ms);
  ASSERT_EQ(player->state().entities.size(), 1U);
  const Entity thrown = player->state().entities.front();
  EXPECT_EQ(thrown.kind, EntityKind::kProjectile);
  EXPECT_EQ(thrown.owner, player.self().id);

  gym.run(1s);
  EXPECT_GT(player->stats().corrections, 0U);
  ASSERT_EQ(player->state().entities.size(), 1U);
  EXPECT_EQ(player->state().entities.front().id, thrown.id);
  EXPECT_NEAR(player->state().entities.front().position.x - thrown.position.x, 500, 25);
}

TEST(Prediction, AHitchInTheGameCausesNoCorrection) {
  Gym gym;
  Athlete& player = gym.join();
  std::mt19937 random(2);
  player.on_frame = [&] {
    player.fidget(random);
    player.frame = random() % 100 == 0 ? 180ms : 16ms;
  };
  gym.run(30s);
  EXPECT_EQ(player->stats().corrections, 0U);
}

TEST(Prediction, TheClockIsFoundAgainWhenTheServerLosesTime) {
  for (const Duration lost : {150ms, 700ms, 5000ms}) {
    Gym gym;
    Athlete& player = gym.join({.network = {100ms, 20ms}});
    std::mt19937 random(3);
    player.on_frame = [&] { player.fidget(random); };
    gym.host.lose_time(lost);
    gym.run(lost + 10s);

    const Stats before = player->stats();
    gym.run(10s);
    EXPECT_EQ(player->stats().corrections, before.corrections) << lost.count();
    EXPECT_NEAR(player->stats().ticks_predicted - before.ticks_predicted, 300, 3) << lost.count();
    const Duration server_time = Duration{1s} * gym.host.match().current_tick() / 30;
    EXPECT_LT(player->state().time - server_time, 150ms) << lost.count();
  }
}

}  // namespace
}  // namespace gasworks::client
