// What each player is sent, and what it is not.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST(Replication, AnIdleTickSendsOnlyItsNumber) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join_predicting("bo");
  rig.run(10);
  const std::size_t before = ana.update_bytes + bo.update_bytes;
  rig.run();
  EXPECT_EQ(ana.update_bytes + bo.update_bytes - before, 8);
}

TEST(Replication, OthersAreSentNothingPrivate) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  rig.send(ana, activate("Channel"));
  rig.run(2);

  EXPECT_THAT(bo.sees(ana).attributes,
              UnorderedElementsAre(std::pair{attribute_id("Health"), 100.0F},
                                   std::pair{attribute_id("Armor"), 10.0F}));
  EXPECT_THAT(bo.sees(ana).tags, ElementsAre(tag_id("State.Channelling")));
  EXPECT_EQ(bo.view.own.attributes.at(attribute_id("Mana")).value(), 100);
  EXPECT_THAT(bo.view.own.effects, IsEmpty());
}

TEST(Replication, TheOwnerIsSentItsWholeAbilitySystem) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.match.apply_effect("ana", {"Guard"});
  rig.send(ana, activate("Channel"));
  rig.run(3);

  const wire::OwnView& own = ana.view.own;
  EXPECT_EQ(own.attributes.at(attribute_id("Mana")).value(), 95);
  EXPECT_EQ(own.attributes.at(attribute_id("Armor")).value(), 15);
  EXPECT_EQ(own.attributes.at(attribute_id("Armor")).base(), 10);
  EXPECT_FALSE(own.attributes.contains(attribute_id("Luck")));
  EXPECT_THAT(own.tags, ElementsAre(tag_id("Cooldown.Channel")));
  EXPECT_THAT(own.abilities.at(ability_id("Spray")).inputs(), ElementsAre(tag_id("Input.Spray")));
  const msg::AbilitySpec channel = own.abilities.at(ability_id("Channel"));
  EXPECT_TRUE(channel.active());
  EXPECT_EQ(channel.cooldown_ends_at_us(), 6'033'333);
  EXPECT_EQ(channel.cooldown_duration_us(), 6'000'000);
  EXPECT_EQ(own.effects.size(), 2);
  EXPECT_EQ(own.inventory.slots(0).attributes(0).value(), 30);

  rig.run(180);
  EXPECT_THAT(own.tags, IsEmpty());
  EXPECT_EQ(own.effects.size(), 1);
  EXPECT_EQ(own.abilities.at(ability_id("Channel")).charges(), 1);
  EXPECT_FALSE(ana.sees(ana).montage.has_montage());
}

TEST(Replication, APredictingClientGetsItsSliceInPlaceOfItsEntity) {
  MatchRig rig;
  RigPlayer& ana = rig.join_predicting("ana");
  RigPlayer& bo = rig.join("bo");
  rig.send(ana, activate("Fireball"));
  rig.send(ana, shoot_at(bo.entity(), 9));
  rig.run(2);

  EXPECT_TRUE(ana.welcome.predicting());
  EXPECT_FALSE(ana.welcome.content().rules().empty());
  EXPECT_TRUE(bo.welcome.content().rules().empty());
  EXPECT_EQ(ana.view.entities.size(), 1);
  EXPECT_THAT(ana.view.own.attributes, IsEmpty());
  const sim::Actor slice = ana.slice();
  EXPECT_EQ(slice.world.hazards.projectiles.size(), 1);
  EXPECT_EQ(sim::find_attribute(slice, sim::AttributeId::at(attribute_id("Mana")))->current, 99);
  EXPECT_TRUE(
      std::isnan(sim::find_attribute(slice, sim::AttributeId::at(attribute_id("Luck")))->base));
  EXPECT_EQ(ana.events.cues(0).prediction_key(), 9);
  EXPECT_EQ(bo.events.cues(0).prediction_key(), 0);
}

TEST(Replication, AProjectileThatItsOwnerCannotPredictIsSentToItAsAnEntity) {
  MatchRig rig;
  RigPlayer& ana = rig.join_predicting("ana");
  rig.match.send_event("ana", "Event.Turret", 0);
  rig.run();
  EXPECT_THAT(ana.slice().world.hazards.projectiles, IsEmpty());
  ASSERT_EQ(ana.view.entities.size(), 1);
  EXPECT_EQ(ana.view.entities.begin()->second.appearance.owner(), ana.entity());
}

TEST(Replication, AClientOfAnotherVersionIsServedAsAThinOne) {
  MatchRig rig;
  msg::Join join;
  join.set_simulation_version(UINT32_MAX);
  RigPlayer& ana = rig.join(join);
  rig.run();
  EXPECT_FALSE(ana.welcome.predicting());
  EXPECT_FALSE(ana.view.own.abilities.empty());
}

TEST(Replication, CachedContentIsNotSentAgain) {
  MatchRig rig;
  msg::Join join;
  join.add_cached_content(rig.join("ana").welcome.content().hash());
  const msg::Content& content = rig.join(join).welcome.content();
  EXPECT_EQ(content.hash(), match::content_hash(rig.match.content()));
  EXPECT_EQ(content.tags_size(), 0);
}

TEST(Replication, AProjectileAppearsFliesAndGoes) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  rig.send(ana, activate("Fireball"));
  rig.run(11);

  const auto fireball = std::ranges::find_if(bo.view.entities, [](const auto& entry) {
    return entry.second.appearance.kind() == msg::ENTITY_KIND_PROJECTILE;
  });
  ASSERT_NE(fireball, bo.view.entities.end());
  EXPECT_EQ(fireball->second.appearance.owner(), ana.entity());
  EXPECT_EQ(fireball->second.appearance.ability(), ability_id("Fireball"));
  EXPECT_EQ(fireball->second.pose.x, 200);
  rig.run(20);
  EXPECT_EQ(bo.view.entities.size(), 2);
  EXPECT_EQ(bo.sees(bo, "Health"), 90);
}

void expect_stunned_and_chanting(const RigPlayer& viewer, const RigPlayer& actor, float position) {
  const wire::EntityView& seen = viewer.sees(actor);
  EXPECT_THAT(seen.tags,
              UnorderedElementsAre(tag_id("State.Debuff.Stun"), tag_id("State.Channelling")));
  EXPECT_THAT(seen.cues, ElementsAre(tag_id("Cue.Stars")));
  const float since = static_cast<float>(viewer.view.tick - seen.montage_at) / 30;
  EXPECT_NEAR(seen.montage.position_seconds() + since, position, 0.001);
}

TEST(Replication, ALateJoinerSeesTagsLoopingCuesAndTheMontagesPosition) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.match.apply_effect("ana", {"Stun"});
  rig.send(ana, activate("Channel"));
  rig.run(30);
  RigPlayer& bo = rig.join("bo");
  rig.run();
  expect_stunned_and_chanting(bo, ana, 1);
}

TEST(Replication, AnActorLeavesInterestAndComesBackWhole) {
  MatchRig rig({.limits = {.interest_radius_cm = 600}});
  RigPlayer& ana = rig.join("ana");
  RigPlayer& bo = rig.join("bo");
  const auto walk = [&](float direction, int ticks) {
    msg::InputFrame frame;
    frame.set_move_x(direction);
    for (int i = 0; i < ticks; ++i) {
      rig.send(ana, frame);
      rig.run();
    }
  };
  walk(-1, 20);
  EXPECT_FALSE(ana.view.entities.contains(bo.entity()));
  EXPECT_TRUE(ana.view.players.contains(bo.entity()));

  rig.match.apply_effect("bo", {"Stun"});
  rig.match.apply_effect("bo", {"Bullet"});
  rig.send(bo, activate("Channel"));
  walk(1, 31);
  expect_stunned_and_chanting(ana, bo, 1);
  EXPECT_EQ(ana.sees(bo, "Health"), 90);
  EXPECT_EQ(ana.events.cues_size(), 0);
}

TEST(Replication, ARespawnIsMarkedAsATeleport) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  rig.run();
  rig.match.apply_effect("ana", {"Execute"});
  rig.run(100);
  EXPECT_EQ(ana.sees(ana).placed_at, 91);
}

}  // namespace
}  // namespace gasworks::test
