// What a match does at its limits.
#include "sim/core/limits.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

TEST(MatchLimits, CommandsBeyondATicksShareWaitAndAFrameWithTooManyIsRefused) {
  MatchRig rig({.limits = {.commands_per_tick = 4}});
  RigPlayer& ana = rig.join("ana");
  for (int i = 0; i < 6; ++i) rig.send(ana, activate("Wave"));
  rig.run();
  EXPECT_EQ(rig.reports.activations.size(), 4U);
  rig.run();
  EXPECT_EQ(rig.reports.activations.size(), 6U);

  msg::InputFrame frame;
  for (int i = 0; i < 5; ++i) *frame.add_commands() = activate("Wave");
  rig.send(ana, frame);
  EXPECT_EQ(ana.closed, msg::CLOSE_REASON_LIMIT_EXCEEDED);
  EXPECT_THAT(ana.close_message, testing::HasSubstr("5 is more than the limit of 4"));
}

TEST(MatchLimits, AClaimOfTooManyTargetsIsRefused) {
  MatchRig rig;
  RigPlayer& ana = rig.join("ana");
  msg::Command shot = shoot_at(ana.entity());
  for (std::size_t i = 0; i < sim::kMaxTargets; ++i)
    shot.mutable_activate()->mutable_target_data()->mutable_hits()->add_hits();
  rig.send(ana, shot);
  EXPECT_EQ(ana.closed, msg::CLOSE_REASON_BAD_REQUEST);
  EXPECT_THAT(ana.close_message, testing::HasSubstr("257 is more than the limit of 256"));
}

TEST(MatchLimits, AnEffectBeyondAnActorsLimitIsRefusedAndReported) {
  MatchRig rig;
  const RigPlayer& ana = rig.join("ana");
  for (std::size_t i = 0; i < sim::kMaxEffectsPerActor; ++i)
    ASSERT_FALSE(rig.match.apply_effect("ana", {"Stun"}));
  EXPECT_TRUE(rig.match.apply_effect("ana", {"Stun"}));
  EXPECT_EQ(rig.truth(ana).effects.size(), sim::kMaxEffectsPerActor);
  EXPECT_THAT(rig.reports.faults, testing::ElementsAre(testing::HasSubstr("1024 active effects")));
}

TEST(MatchLimits, AMatchWithAllItsActorsTakesNoPlayer) {
  std::string pack =
      "pawns: {Post: {}}\nlevels: {Field: {floor: true, actors: [&post {pawn: Post, at: [0, 0, "
      "88]}";
  for (std::size_t i = 1; i < sim::kMaxActors; ++i) pack += ", *post";
  RigReports reports;
  match::Match full(match::prepare_content(content::game_or_throw(content::load_pack_text(
                                               pack + "]}}", sim::builtin_registry())),
                                           "Field"),
                    {}, reports);
  const auto ana = std::make_shared<RigPlayer>();
  EXPECT_FALSE(full.join({}, {}, ana));
  EXPECT_EQ(ana->closed, msg::CLOSE_REASON_MATCH_FULL);
  EXPECT_EQ(ana->close_message, "the match has too many actors");
  EXPECT_EQ(full.actors().size(), sim::kMaxActors);
}

}  // namespace
}  // namespace gasworks::test
