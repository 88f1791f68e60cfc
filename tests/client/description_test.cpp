// What a client can ask of the pack.
#include <cmath>
#include <limits>

#include "tests/client/gym.h"

namespace gasworks::client {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsNan;
using testing::Optional;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

class Descriptions : public testing::Test {
 protected:
  AbilityDescription of(Athlete& player, const char* ability) {
    const auto description = player->describe_ability(ability);
    EXPECT_TRUE(description) << ability;
    return description.value_or(AbilityDescription{});
  }
  static Id mana(Athlete& player) { return find_id(player->content().attributes, "Mana"); }

  Gym gym{{.id = "hall"}, "tests/client/terms.yaml"};
};

TEST_F(Descriptions, ConstantsReachEveryClient) {
  for (const bool predict : {true, false}) {
    Athlete& mage = gym.join({.predict = predict});
    const AbilityDescription bolt = of(mage, "bolt");
    EXPECT_EQ(mage->content().tags.at(bolt.input), "Input.Fire");
    EXPECT_THAT(bolt.costs, ElementsAre(FieldsAre(mana(mage), 30)));
    EXPECT_EQ(bolt.cooldown, 2);
    EXPECT_EQ(bolt.targeting, "line");
    EXPECT_EQ(bolt.range, 1500);
    EXPECT_EQ(bolt.result, predict ? "ok" : "unknown");
    EXPECT_FALSE(mage->describe_ability("Ungranted"));
    EXPECT_FALSE(mage->describe_ability("Nonesuch"));

    mage->activate("Dash");
    gym.run(500ms);
    EXPECT_EQ(of(mage, "Dash").max_charges, 3U);
    EXPECT_EQ(of(mage, "Dash").charges, 2U);
    EXPECT_EQ(of(mage, "Dash").targeting, "");
  }
}

TEST_F(Descriptions, FormulasAreWorkedOutOnlyByAClientThatPredicts) {
  Athlete& mage = gym.join();
  EXPECT_THAT(of(mage, "Nova").costs, ElementsAre(FieldsAre(mana(mage), 14)));
  EXPECT_EQ(of(mage, "Nova").cooldown, 1.5F);
  EXPECT_EQ(of(mage, "Nova").targeting, "sphere");
  EXPECT_EQ(of(mage, "Nova").range, 300);
  mage->activate("Nova");
  gym.run(200ms);
  EXPECT_EQ(mage.attribute("Mana"), 36);

  Athlete& thin = gym.join({.predict = false});
  EXPECT_THAT(of(thin, "Nova").costs, ElementsAre(FieldsAre(mana(thin), IsNan())));
  EXPECT_THAT(of(thin, "Nova").range, IsNan());
  thin->activate("Nova");
  gym.run(500ms);
  EXPECT_EQ(of(thin, "Nova").result, "on_cooldown");
}

TEST_F(Descriptions, TheReasonIsTheOneThatTheServerGives) {
  Athlete& mage = gym.join();
  const auto expect_foreseen = [&](const char* ability, const char* result) {
    EXPECT_EQ(of(mage, ability).result, result);
    const int before = mage.count(EventKind::kActivationJudged, ability, result);
    mage->activate(ability);
    gym.run(300ms);
    EXPECT_EQ(mage.count(EventKind::kActivationJudged, ability, result), before + 1) << result;
  };
  gym.apply("Stun", mage);
  gym.run(300ms);
  expect_foreseen("Bolt", "blocked_tags");
  gym.run(5s);
  EXPECT_EQ(of(mage, "Smite").result, "unknown");
  expect_foreseen("Bolt", "ok");
  expect_foreseen("Bolt", "on_cooldown");
  gym.run(2s);
  expect_foreseen("Bolt", "cost");
  expect_foreseen("Smite", "cost");
}

TEST_F(Descriptions, SecretsAndLuckAndServerOnlyStepsAreNotTold) {
  Athlete& mage = gym.start_joining();
  msg::Content sent;
  mage.line.on_response = [&](msg::PlayResponse& response) {
    if (response.has_welcome()) sent = response.welcome().content();
  };
  gym.run(1s);
  EXPECT_THAT(of(mage, "Hex").costs, ElementsAre(FieldsAre(mana(mage), IsNan())));
  EXPECT_THAT(of(mage, "Hex").cooldown, IsNan());
  EXPECT_THAT(of(mage, "Hex").range, IsNan());
  EXPECT_THAT(of(mage, "Charged").range, IsNan());
  for (const char* ability : {"Hex", "Gamble", "Omen"})
    EXPECT_EQ(of(mage, ability).result, "unknown") << ability;
  EXPECT_EQ(of(mage, "Smite").targeting, "");
  EXPECT_EQ(of(mage, "Smite").range, 0);
  EXPECT_FALSE(mage->attribute_bounds(mage.self(), "Doom"));
  EXPECT_THAT(mage->attribute_bounds(mage.self(), "Power"),
              Optional(FieldsAre(-kInfinity, IsNan())));

  const float range = 4321;
  EXPECT_THAT(sent.SerializeAsString(), testing::Not(testing::HasSubstr(std::string(
                                            reinterpret_cast<const char*>(&range), sizeof range))));
  ASSERT_FALSE(sent.attribute_bounds().empty());
  for (const msg::AttributeBounds& bounds : sent.attribute_bounds()) {
    EXPECT_NE(sent.attributes(static_cast<int>(bounds.attribute())), "Doom");
  }
}

TEST_F(Descriptions, AskingChangesNoPrediction) {
  Athlete& mage = gym.join();
  const std::uint64_t before = mage->stats().corrections;
  mage.on_frame = [&] {
    for (const char* ability : {"Bolt", "Nova", "Dash", "Hex", "Smite", "Gamble"})
      of(mage, ability);
  };
  mage->activate("Nova");
  gym.run(3s);
  EXPECT_EQ(mage->stats().corrections, before);
}

TEST_F(Descriptions, BoundsFollowAttributesAndTheItemInHand) {
  for (const bool predict : {true, false}) {
    Athlete& mage = gym.join({.predict = predict});
    EXPECT_THAT(mage->attribute_bounds(mage.self(), "Health"), Optional(FieldsAre(0, 120)));
    EXPECT_THAT(mage->attribute_bounds(mage.self(), "Mana"), Optional(FieldsAre(0, 90)));
    EXPECT_THAT(mage->attribute_bounds(mage.self(), "Fame"),
                Optional(FieldsAre(-kInfinity, kInfinity)));
    EXPECT_THAT(mage->attribute_bounds(mage.self(), "item.Clip"), Optional(FieldsAre(0, 30)));
    if (predict) continue;
    const Entity& other = mage->state().entities.at(0);
    EXPECT_THAT(mage->attribute_bounds(other, "Health"), Optional(FieldsAre(0, 120)));
    EXPECT_THAT(mage->attribute_bounds(other, "Mana"), Optional(FieldsAre(0, IsNan())));
    EXPECT_FALSE(mage->attribute_bounds(other, "item.Clip"));
  }
}

TEST_F(Descriptions, TheLevelComesToThoseWhoPredictOrAskEvenThroughOneCache) {
  const auto cache = make_content_cache();
  EXPECT_FALSE(gym.join({.predict = false, .cache = cache})->content().level_shape);
  for (const bool predict : {false, true}) {
    Athlete& mage = gym.join({.predict = predict, .cache = cache, .wants_level = !predict});
    const LevelShape shape = mage->content().level_shape.value_or(LevelShape{});
    EXPECT_TRUE(shape.floor);
    EXPECT_THAT(shape.boxes, ElementsAre(FieldsAre(FieldsAre(0, 900, 50), FieldsAre(10, 20, 50))));
  }
}

}  // namespace
}  // namespace gasworks::client
