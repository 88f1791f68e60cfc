// What a player is told of enemies that it cannot see (rules V1 to V4).
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "sim/builtins/builtin_registry.h"
#include "sim/core/limits.h"
#include "sim/pack/game.h"
#include "tests/server/match/foggy_yard.h"

namespace gasworks::test {
namespace {

struct Hiding {
  bool predicting;
  bool by_stealth;
};

// The watcher plays alike in every run: it is cursed by the enemy, shoots, and claims it by its id.
std::string bytes_sent_to_watcher(Hiding hiding, const std::string& fog, unsigned enemys_seed) {
  FoggyYard yard(fog);
  RigPlayer& watcher = yard.join("watcher", 1, hiding.predicting);
  RigPlayer& enemy = yard.join("enemy", hiding.by_stealth ? 2 : 3);
  if (hiding.by_stealth) yard.rig.match.apply_effect("enemy", {"Cloak"});
  yard.rig.run();
  yard.rig.send(enemy, yard.use("Curse"));
  std::mt19937 random(enemys_seed);
  const auto between = [&](float most) {
    return (static_cast<float>(random() % 2001) / 1000 - 1) * most;
  };
  for (int tick = 0; tick < 200; ++tick) {
    msg::InputFrame sneak;
    sneak.set_move_x(hiding.by_stealth ? std::abs(between(1)) : between(1));
    sneak.set_move_y(between(1));
    sneak.mutable_aim()->set_yaw(hiding.by_stealth ? between(60) : between(180));
    if (random() % 9 == 0) *sneak.add_commands() = yard.use("Whisper");
    if (random() % 30 == 0) *sneak.add_commands() = yard.use("Blink");
    // In the open, its projectiles would be seen.
    if (random() % 9 == 0 && !hiding.by_stealth) *sneak.add_commands() = yard.use("Bolt");
    yard.rig.send(enemy, sneak);

    msg::InputFrame probe;
    probe.set_move_x(tick % 40 < 20 ? -1.0F : 1.0F);
    probe.mutable_aim()->set_yaw(static_cast<float>(tick * 7));
    if (tick % 5 == 0)
      *probe.add_commands() =
          yard.use(tick % 10 == 0 ? "Bolt" : "Rifle", tick % 10 == 0 ? 0 : enemy.entity());
    yard.rig.send(watcher, probe);
    yard.rig.run();
  }
  std::string bytes;
  for (const msg::Update& update : watcher.updates) bytes += update.SerializeAsString();
  return bytes;
}

class HiddenEnemy : public testing::TestWithParam<Hiding> {};
INSTANTIATE_TEST_SUITE_P(, HiddenEnemy,
                         testing::Values(Hiding{false, false}, Hiding{true, false},
                                         Hiding{false, true}, Hiding{true, true}));

TEST_P(HiddenEnemy, ChangesNoByteWhateverItDoes) {
  const std::string first = bytes_sent_to_watcher(GetParam(), "team", 0);
  for (unsigned seed = 1; seed < 12; ++seed) {
    EXPECT_TRUE(bytes_sent_to_watcher(GetParam(), "team", seed) == first) << "seed " << seed;
  }
  // Stealth hides without fog too.
  EXPECT_EQ(
      bytes_sent_to_watcher(GetParam(), "none", 0) == bytes_sent_to_watcher(GetParam(), "none", 1),
      GetParam().by_stealth);
}

TEST(Fog, AnUnseenAttackerIsNamedByNoEffectOrCue) {
  FoggyYard yard;
  RigPlayer& thin = yard.join("thin", 1);
  RigPlayer& predicting = yard.join("predicting", 1, true);
  RigPlayer& enemy = yard.join("enemy", 3);
  yard.rig.send(enemy, yard.use("Curse"));
  yard.rig.run(3);
  ASSERT_EQ(thin.view.own.effects.size(), 1U);
  EXPECT_EQ(thin.view.own.effects.begin()->second.source(), 0U);
  ASSERT_FALSE(thin.events.cues().empty());
  for (const msg::Cue& cue : thin.events.cues()) EXPECT_EQ(cue.instigator(), 0U);
  const sim::Actor slice = predicting.slice(yard.game->pack());
  ASSERT_EQ(slice.asc.effects.size(), 1U);
  EXPECT_FALSE(slice.asc.effects.front().spec.context.source);
  EXPECT_EQ(slice.asc.effects.front().spec.context.hit.distance, 0);
}

TEST(Fog, AProjectileThatIsSeenDoesNotNameItsHiddenOwner) {
  FoggyYard yard;
  RigPlayer& watcher = yard.join("watcher", 1);
  RigPlayer& enemy = yard.join("enemy", 2);
  yard.rig.match.apply_effect("enemy", {"Cloak"});
  yard.rig.send(enemy, yard.use("Bolt"));
  yard.rig.run(3);
  ASSERT_EQ(watcher.view.entities.size(), 2U);
  for (const auto& [id, entity] : watcher.view.entities) EXPECT_EQ(entity.appearance.owner(), 0U);
  yard.rig.run(15);
  ASSERT_EQ(watcher.events.cues_size(), 1) << "its impact is in plain sight";
  EXPECT_EQ(watcher.events.cues(0).entity(), 0U);
  EXPECT_NEAR(watcher.events.cues(0).location().x(), 1470, 1);
}

TEST(Fog, AClaimOnTheUnseenIsAMissOnTheWireAndHasItsTrueReasonInTheLog) {
  FoggyYard yard;
  RigPlayer& watcher = yard.join("watcher", 1);
  RigPlayer& enemy = yard.join("enemy", 3);
  yard.rig.run(3);
  for (const std::uint32_t entity : {enemy.entity(), 101U}) {
    yard.rig.send(watcher, yard.use("Rifle", entity));
    yard.rig.run();
  }
  ASSERT_EQ(watcher.events.target_verdicts_size(), 2);
  for (const auto& verdict : watcher.events.target_verdicts())
    EXPECT_EQ(verdict.result(), msg::TARGET_RESULT_MISSED);
  EXPECT_THAT(yard.rig.reports.target_data,
              testing::ElementsAre("Rifle no_line_of_sight", "Rifle filtered"));
}

TEST(Fog, AnAudibleCueCarriesOnlyARoughPlace) {
  FoggyYard yard;
  RigPlayer& near = yard.join("near", 1);
  RigPlayer& far = yard.join("far", 2);
  RigPlayer& enemy = yard.join("enemy", 3);
  yard.rig.send(enemy, yard.use("Shout"));
  yard.rig.send(enemy, yard.use("Whisper"));
  yard.rig.run(2);
  EXPECT_EQ(far.events.cues_size(), 0);
  ASSERT_EQ(near.events.cues_size(), 1);
  msg::Cue rough;
  rough.set_tag(yard.game->find_tag("Cue.Shout.Loud").value);
  rough.mutable_location()->set_x(200);
  rough.mutable_location()->set_y(1000);
  rough.mutable_location()->set_z(200);
  EXPECT_EQ(near.events.cues(0).SerializeAsString(), rough.SerializeAsString());
}

TEST(Fog, APlayerHasItsTeamsEyesUnlessThePackSaysOtherwise) {
  for (const auto& [fog, is_shared] :
       {std::pair{"{radius: 1000}", true}, {"{vision: player, radius: 1000}", false}}) {
    FoggyYard yard(fog);
    RigPlayer& watcher = yard.join("watcher", 1);
    RigPlayer& scout = yard.join("scout", 1);
    RigPlayer& enemy = yard.join("enemy", 2);
    yard.rig.run(60);
    EXPECT_FALSE(is_sent(watcher, enemy));
    yard.rig.send(scout, yard.use("Blink"));
    yard.rig.send(scout, yard.use("Blink"));
    yard.rig.run(2);
    EXPECT_TRUE(is_sent(scout, enemy));
    EXPECT_EQ(is_sent(watcher, enemy), is_shared);
    EXPECT_TRUE(is_sent(watcher, scout));
  }
}

TEST(Fog, SmokeHidesAfterAMomentAndStealthAtOnce) {
  FoggyYard yard;
  RigPlayer& watcher = yard.join("watcher", 1);
  RigPlayer& enemy = yard.join("enemy", 2);
  yard.rig.run(60);
  ASSERT_TRUE(is_sent(watcher, enemy));
  yard.rig.match.apply_effect("watcher", {"Cloak"});
  yard.rig.run();
  EXPECT_FALSE(is_sent(enemy, watcher));
  yard.rig.send(watcher, yard.use("Smoke"));
  yard.rig.run(10);
  EXPECT_FALSE(is_sent(watcher, enemy));
}

TEST(Fog, LaggingBeyondTheCapSeesNoFurther) {
  const auto is_sent_at = [](std::chrono::milliseconds lead, std::chrono::milliseconds lag) {
    FoggyYard yard("{radius: 900}", {.limits = {.sight_lead = lead}});
    RigPlayer& watcher = yard.join("watcher", 1);
    RigPlayer& enemy = yard.join("enemy", 2);
    yard.rig.match.dictate_latency(watcher.connection.value_or(match::ConnectionId{}),
                                   {lag, lag, lag});
    yard.rig.run(10);
    return is_sent(watcher, enemy);
  };
  using std::chrono::milliseconds;
  EXPECT_TRUE(is_sent_at(milliseconds(1000), milliseconds(1000)));
  EXPECT_FALSE(is_sent_at(match::Limits{}.sight_lead, milliseconds(1000)));
}

}  // namespace
}  // namespace gasworks::test
