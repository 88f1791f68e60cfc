#include <cmath>

#include "tests/client/gym.h"

namespace gasworks::client {
namespace {

// The least and the most that `position` moves in one frame of the next two seconds.
std::pair<float, float> steps_of(Gym& gym, Athlete& viewer,
                                 const std::function<float()>& position) {
  std::vector<float> steps;
  float last = position();
  viewer.on_frame = [&] { steps.push_back(position() - std::exchange(last, position())); };
  gym.run(2s);
  viewer.on_frame = {};
  const auto [least, most] = std::minmax_element(steps.begin() + 1, steps.end());
  return {*least, *most};
}

TEST(Display, OwnAndOthersMovementIsEvenBetweenTicksDespiteJitter) {
  Gym gym;
  Athlete& runner = gym.join({.network = {100ms, 20ms}});
  Athlete& viewer = gym.join({.network = {100ms, 20ms}});
  runner->set_move(0, 1);
  gym.run(5s);

  for (Athlete* athlete : {&runner, &viewer}) {
    const auto [least, most] = steps_of(gym, *athlete, [&] {
      return find_entity((*athlete)->state(), runner.self().id)->position.y;
    });
    EXPECT_GT(least, 600 * 0.016 * 0.75);
    EXPECT_LT(most, 600 * 0.016 * 1.25);
  }
}

TEST(Display, ACorrectionIsSpreadOverSeveralFrames) {
  Gym gym;
  Athlete& runner = gym.join({.network = {400ms}});
  runner->set_move(0, 1);
  gym.run(2s);
  // By the time that the client hears of it, it is some 90 cm out.
  gym.apply("Haste", runner);
  const auto [least, most] = steps_of(gym, runner, [&] { return runner.self().position.y; });
  EXPECT_EQ(runner->stats().corrections, 1U);
  EXPECT_GT(least, 0);
  EXPECT_LT(most, 40);
}

TEST(Display, ALateJoinerSeesTagsLoopingCuesAndTheMontagesPosition) {
  Gym gym;
  Athlete& early = gym.join();
  early->activate("Rage");
  gym.run(400ms);
  Athlete& late = gym.start_joining();
  gym.run(200ms);

  const Entity* seen = find_entity(late->state(), early.self().id);
  ASSERT_NE(seen, nullptr);
  EXPECT_TRUE(late->has_tag(*seen, "state.furious") && late->has_tag(*seen, "State"));
  EXPECT_FALSE(late->has_tag(*seen, "State.Fur"));
  EXPECT_EQ(late.count(EventKind::kCueAdded, "Cue.Furious"), 1);
  EXPECT_EQ(late.count(EventKind::kMontageStarted, "Roar"), 1);
  EXPECT_NEAR(seen->montage.position, 0.5, 0.1);

  early->leave();
  gym.run(300ms);
  EXPECT_EQ(early->closure().reason, "left");
  EXPECT_THAT(late->state().entities, testing::IsEmpty());
  EXPECT_EQ(late.count(EventKind::kCueRemoved, "Cue.Furious"), 1);
  EXPECT_EQ(late.count(EventKind::kMontageStopped, "Roar"), 1);
}

TEST(Targeting, AShotAtWhereARunnerWasShownHits) {
  Gym gym;
  Athlete& runner = gym.join({.team = 2});
  Athlete& shooter = gym.join({.team = 1, .network = {250ms, 20ms}});
  runner->set_move(0, 1);
  shooter.on_frame = [&] {
    shooter->set_aim(aim_between({0, 0, 152}, shooter->state().entities.front().position));
  };
  shooter->press("Input.Fire");
  gym.run(5s);
  shooter->release("Input.Fire");
  gym.run(1s);
  EXPECT_GT(gym.host.activations("Fire ok"), 40);
  EXPECT_EQ(100000 - runner.attribute("Health"), gym.host.activations("Fire ok"));
}

TEST(Targeting, ConfirmedTargetingIsPreviewedAndWaitsForThePlayer) {
  Gym gym;
  Athlete& player = gym.join({.network = {100ms}});
  player->set_aim(aim_between({0, 0, 152}, {500, 0, 0}));
  player->activate("Point");
  gym.run(1s);
  ASSERT_EQ(player->state().targeting.size(), 1U);
  EXPECT_NEAR(player->state().targeting.front().location.value_or(Vector{}).x, 500, 5);

  player->cancel_targeting();
  player->activate("Point");
  gym.run(500ms);
  EXPECT_EQ(gym.host.target_data("Point cancelled"), 1);
  player->confirm_targeting();
  gym.run(500ms);
  EXPECT_EQ(gym.host.target_data("Point valid"), 1);
  EXPECT_THAT(player->state().targeting, testing::IsEmpty());
  EXPECT_EQ(player->stats().corrections, 0U);
}

TEST(Targeting, AChoiceTakesThePlaceOfTheNextClaimOnly) {
  Gym gym;
  Athlete& player = gym.join({.network = {100ms}});
  EXPECT_FALSE(player->choose_target("Dash", {.enum_value = "Sideways"}));
  EXPECT_FALSE(player->choose_target("Point", {.location = Vector{NAN, 0, 0}}));
  EXPECT_TRUE(player->choose_target("Dash", {.enum_value = "Right"}));
  EXPECT_TRUE(player->choose_target("Pick", {.fields = {{"number", 7}}}));
  player->activate("Pick");
  for (int dash = 0; dash < 2; ++dash) {
    player->activate("Dash");
    gym.run(1s);
  }
  EXPECT_NEAR(gym.on_server(player).position[0], 300, 1);
  EXPECT_NEAR(gym.on_server(player).position[1], 300, 1);
  EXPECT_EQ(player.attribute("Mark"), 7);
  EXPECT_EQ(player->stats().corrections, 0U);
}

TEST(Targeting, TheCueOfAChosenHitThatTheServerRefusesIsUndone) {
  Gym gym;
  Athlete& other = gym.join({.team = 2});
  Athlete& player = gym.join({.team = 1, .network = {100ms}});
  player->set_aim({90, 0});
  player->choose_target("Fire", {.actors = std::vector{other.self().id}});
  player->activate("Fire");
  gym.run(1s);
  EXPECT_EQ(player.count(EventKind::kTargetDataJudged, "Fire", "missed"), 1);
  EXPECT_EQ(player.count(EventKind::kCueUndone, "Cue.Impact"), 1);
  EXPECT_EQ(player.count(EventKind::kCueUndone, "Cue.Fire"), 0);
}

}  // namespace
}  // namespace gasworks::client
