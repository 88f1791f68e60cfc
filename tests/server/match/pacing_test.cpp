// Stalls, drops and reconnections.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "sim/state/match_state.h"
#include "tests/support/match/match_rig.h"
#include "wire/entity_id.h"

namespace gasworks::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(Pacing, AfterAStallOneUpdateBringsAClientUpToDate) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  rig.match.apply_effect("bo", {"Stun"});
  rig.run();
  ASSERT_THAT(ana.sees(bo).cues, ElementsAre(tag_id("Cue.Stars")));

  ana.stalled = true;
  rig.send(bo, press("Input.Spray"));
  rig.run(100);
  rig.send(ana, shoot_at(bo.entity(), 4));
  rig.run(50);
  EXPECT_EQ(ana.in_flight.size(), 18) << "0.6 s of updates, of the 5 s that it missed";

  ana.stalled = false;
  rig.run(2);
  EXPECT_EQ(ana.view.tick, rig.match.current_tick());
  EXPECT_EQ(ana.updates.size(), 20);
  EXPECT_THAT(ana.sees(bo).cues, IsEmpty());
  const msg::Update& merged = ana.updates.back();
  ASSERT_EQ(merged.verdicts_size(), 1);
  EXPECT_EQ(merged.tick() - merged.verdicts(0).age_ticks(), 102);
  EXPECT_EQ(merged.cues_size(), 2) << "only those of the last half second";
}

TEST(Pacing, AClientThatNeverAcknowledgesIsClosedAndTheOthersGoOn) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  ana.acknowledges = false;
  rig.run(451);
  EXPECT_FALSE(ana.closed);
  rig.run();
  EXPECT_EQ(ana.closed, msg::CLOSE_REASON_TOO_SLOW);
  EXPECT_EQ(ana.updates.size(), 18);
  EXPECT_EQ(bo.updates.size(), 452);
}

TEST(Pacing, QueuedEventsAreBounded) {
  MatchRig rig({.limits = {.queued_events = 10}});
  RigPlayer& ana = rig.join("ana");
  ana.stalled = true;
  rig.run(18);
  for (int i = 0; i < 11; ++i) {
    EXPECT_FALSE(ana.closed);
    rig.send(ana, activate("Wave"));
    rig.run();
  }
  EXPECT_EQ(ana.closed, msg::CLOSE_REASON_TOO_SLOW);
}

TEST(Reconnection, APlayerWhoReturnsHasTheSamePawnCooldownsAndEffects) {
  MatchRig rig;
  RigPlayer& before = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  rig.match.apply_effect("ana", {"Guard"});
  rig.send(before, activate("Ultimate"));
  rig.send(before, press("Input.Spray"));
  rig.run();
  rig.match.disconnect(before.connection.value_or(match::ConnectionId{}));
  rig.run(100);
  EXPECT_FALSE(bo.view.players.at(before.entity()).connected());
  EXPECT_EQ(bo.events.cues_size(), 1) << "the held input was let go";

  RigPlayer& after = rig.join("ana");
  rig.run();
  EXPECT_FALSE(before.closed);
  EXPECT_TRUE(after.welcome.resumed());
  EXPECT_EQ(after.entity(), before.entity());
  EXPECT_EQ(after.sees(after, "Armor"), 15);
  EXPECT_EQ(after.view.own.abilities.at(ability_id("Ultimate")).cooldown_ends_at_us(), 300'033'333);
  EXPECT_TRUE(bo.view.players.at(before.entity()).connected());
}

TEST(Reconnection, ThePawnGoesWhenTheGraceTimeRunsOut) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  rig.match.disconnect(ana.connection.value_or(match::ConnectionId{}));
  rig.run(899);
  EXPECT_EQ(rig.match.player_count(), 2);
  rig.run(2);
  EXPECT_THAT(rig.reports.departures, ElementsAre(match::Departure::kGraceExpired));
  EXPECT_EQ(bo.view.entities.size(), 1);
  EXPECT_EQ(bo.view.players.size(), 1);
  EXPECT_NE(rig.join("ana").entity(), ana.entity());
}

TEST(Reconnection, ASecondConnectionReplacesTheFirst) {
  MatchRig rig;
  RigPlayer& first = rig.join("ana");
  RigPlayer& second = rig.join("ana");
  rig.send(first, activate("Wave"));
  rig.run();
  EXPECT_EQ(first.closed, msg::CLOSE_REASON_REPLACED);
  EXPECT_EQ(second.entity(), first.entity());
  EXPECT_THAT(rig.reports.activations, IsEmpty());
}

bool is_in_sight(const MatchRig& rig, std::uint32_t viewer, std::uint32_t other) {
  const auto eyes = [&](std::uint32_t entity) {
    return rig.match.state().actors[wire::actor_of(entity).slot].body.position +
           sim::Vec3{0, 0, 64};
  };
  return duel()
      .game->geometry(duel().game->pack().match.level)
      .line_of_sight(eyes(viewer), eyes(other));
}

void expect_sees_the_truth(const RigPlayer& viewer, const match::ActorReport& truth) {
  const wire::EntityView& seen = viewer.view.entities.at(truth.entity);
  for (int axis = 0; axis < 3; ++axis) {
    EXPECT_NEAR(seen.pose.position()[axis], truth.position[axis], 0.5);
  }
  for (const auto& attribute : truth.attributes) {
    if (attribute.name != "Health" && attribute.name != "Armor") continue;
    EXPECT_EQ(seen.attributes.at(attribute_id(attribute.name)), attribute.current);
  }
  const bool stunned =
      std::ranges::count(truth.effects, "Stun", &match::ActorReport::Effect::name) > 0;
  EXPECT_EQ(seen.tags.contains(tag_id("State.Debuff.Stun")), stunned);
  EXPECT_EQ(seen.cues.contains(tag_id("Cue.Stars")), stunned);
}

void expect_knows_itself(const RigPlayer& player, const match::ActorReport& truth) {
  const auto mana =
      std::ranges::find(truth.attributes, "Mana", &match::ActorReport::Attribute::name);
  if (!player.welcome.predicting()) {
    EXPECT_EQ(player.view.own.attributes.at(attribute_id("Mana")).value(), mana->current);
    EXPECT_EQ(player.view.own.effects.size(), truth.effects.size());
    return;
  }
  const sim::Actor slice = player.slice();
  EXPECT_EQ(slice.body.position.x, truth.position[0]);
  EXPECT_EQ(sim::find_attribute(slice, sim::AttributeId::at(attribute_id("Mana")))->base,
            mana->base);
  EXPECT_EQ(slice.asc.effects.size(), truth.effects.size());
}

void play_a_rough_tick(MatchRig& rig, RigPlayer*& player, const std::string& id,
                       std::mt19937& random) {
  const auto one_in = [&](unsigned odds) { return random() % odds == 0; };
  if (player->closed || one_in(150)) player = one_in(2) ? &rig.join(id) : &rig.join_predicting(id);
  if (one_in(25)) player->stalled = !player->stalled;
  if (one_in(60)) rig.match.apply_effect(id, {one_in(2) ? "Stun" : "Guard"});
  if (one_in(400)) rig.match.kick(id, msg::CLOSE_REASON_REPLACED, "");

  msg::InputFrame frame;
  frame.set_move_x(static_cast<float>(random() % 3) - 1);
  frame.set_move_y(static_cast<float>(random() % 3) - 1);
  frame.mutable_aim()->set_yaw(static_cast<float>(random() % 3600) / 7);
  if (one_in(8)) *frame.add_commands() = activate(one_in(2) ? "Channel" : "Fireball");
  rig.send(*player, frame);
}

TEST(Reconnection, ThroughStallsDropsAndReconnectsEveryCurrentClientEqualsTheServer) {
  const std::array<std::string, 3> ids{"ana", "bo", "cy"};
  int comparisons = 0;
  for (unsigned seed = 1; seed <= 3; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    MatchRig rig({.seed = seed});
    std::array players{&rig.join(ids[0]), &rig.join(ids[1]), &rig.join_predicting(ids[2])};
    for (int tick = 0; tick < 600 && !HasFailure(); ++tick) {
      for (std::size_t i = 0; i < ids.size(); ++i)
        play_a_rough_tick(rig, players[i], ids[i], random);
      rig.run();
      for (const RigPlayer* player : players) {
        if (player->closed || player->view.tick != rig.match.current_tick()) continue;
        ++comparisons;
        EXPECT_EQ(player->view.players.size(), rig.match.player_count());
        expect_knows_itself(*player, rig.truth(*player));
        for (const match::PlayerSummary& other : rig.match.players()) {
          if (other.entity == player->entity() && player->welcome.predicting()) continue;
          if (!player->view.entities.contains(other.entity)) {
            EXPECT_FALSE(is_in_sight(rig, player->entity(), other.entity));
            continue;
          }
          expect_sees_the_truth(*player,
                                rig.match.inspect(other.entity).value_or(match::ActorReport{}));
        }
      }
    }
  }
  EXPECT_GT(comparisons, 2000);
}

TEST(Pacing, WhileOthersStallFloodAndSendGarbageAPlayerGetsEachTicksUpdateInThatTick) {
  MatchRig rig({.max_players = 4});
  RigPlayer& ana = rig.join("ana");
  RigPlayer& deaf = rig.join("deaf");
  RigPlayer& loud = rig.join("loud");
  RigPlayer& mad = rig.join("mad");
  deaf.stalled = true;
  msg::Command garbage;
  garbage.mutable_activate()->set_ability(9999);
  for (std::uint32_t tick = 1; tick <= 500; ++tick) {
    for (int i = 0; i < 40; ++i) rig.send(loud, activate("Wave"));
    if (tick == 100) rig.send(mad, garbage);
    rig.send(ana, activate("Wave"));
    rig.run();
    ASSERT_EQ(ana.updates.size(), tick);
    ASSERT_EQ(ana.updates.back().verdicts_size(), 1);
  }
  EXPECT_EQ(deaf.closed, msg::CLOSE_REASON_TOO_SLOW);
  EXPECT_EQ(loud.closed, msg::CLOSE_REASON_LIMIT_EXCEEDED);
  EXPECT_EQ(mad.closed, msg::CLOSE_REASON_BAD_REQUEST);
}

}  // namespace
}  // namespace gasworks::test
