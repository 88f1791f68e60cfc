// What a client is not told: the server's luck (rule T4), and what other players own.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "sim/builtins/builtin_registry.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

constexpr std::string_view kCasino = R"(
attribute_sets:
  Purse:
    Gold: {default: 5, persist: true}
    Rank: {default: 3, persist: true, replicate: all}
    Prize: 0
effects:
  Win: {modifiers: [{attribute: Prize, op: override, magnitude: caller(Data.Roll)}]}
  Nudge: {chance: 0.5}
abilities:
  Chest:
    containers: {Loot: {effects: [Win]}}
    run:
      - set: {roll: random()}
      - if: {when: roll < 0.5, then: [{set: {prize: 1000 * roll}}], else: [{set: {prize: roll}}]}
      - make_container_spec: {tag: Loot, as: loot, caller: {Data.Roll: random()}}
      - wait: 1
      - apply_effect: {effect: Win, caller: {Data.Roll: prize}}
  Free: {when: random() < 2, run: [{apply_effect: Nudge}]}
pawns: {Hero: {attribute_sets: [Purse], abilities: [Chest, Free]}}
)";

class Secrets : public testing::Test {
 protected:
  msg::Command command_for(std::string_view ability, std::uint64_t key = 0) const {
    msg::Command command;
    command.mutable_activate()->set_ability(game_->find_ability(ability).value);
    command.mutable_activate()->set_prediction_key(key);
    return command;
  }

  float prize(std::uint64_t seed, int free_rolls, std::uint64_t key) const {
    MatchRig rig({.seed = seed}, game_);
    RigPlayer& ana = rig.join("ana");
    for (int roll = 0; roll < free_rolls; ++roll) {
      rig.send(ana, command_for("Free"));
      rig.run();
    }
    rig.send(ana, command_for("Chest", key));
    rig.run(31);
    return ana.sees(ana).attributes.at(game_->find_attribute("Prize").value);
  }

  std::vector<std::string> updates_until(int ticks, std::uint64_t seed) const {
    MatchRig rig({.seed = seed}, game_);
    RigPlayer& ana = rig.join_predicting("ana");
    rig.send(ana, command_for("Chest"));
    rig.run(ticks);
    std::vector<std::string> bytes{ana.welcome.SerializeAsString()};
    for (const msg::Update& update : ana.updates) bytes.push_back(update.SerializeAsString());
    return bytes;
  }

  std::shared_ptr<const sim::Game> game_ =
      content::game_or_throw(content::load_pack_text(kCasino, sim::builtin_registry()));
};

TEST_F(Secrets, NotOneByteDependsOnTheSeedUntilARollIsActedOn) {
  for (std::uint64_t seed = 2; seed <= 10; ++seed) {
    EXPECT_EQ(updates_until(30, 1), updates_until(30, seed));
  }
  EXPECT_NE(updates_until(31, 1), updates_until(31, 2));
}

TEST_F(Secrets, NoKeyNoMomentAndNoOtherRollChangesARoll) {
  std::set<float> prizes;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    EXPECT_EQ(prize(seed, 0, 1), prize(seed, 7, 99));
    prizes.insert(prize(seed, 0, 1));
  }
  EXPECT_EQ(prizes.size(), 10);
}

TEST_F(Secrets, APersistentAttributeGoesToItsOwnerAloneUnlessThePackSaysOtherwise) {
  MatchRig rig({}, game_);
  const RigPlayer& ana = rig.join("ana");
  const RigPlayer& bo = rig.join("bo");
  rig.run();
  const auto id = [&](std::string_view name) { return game_->find_attribute(name).value; };
  EXPECT_THAT(bo.sees(ana).attributes,
              testing::ElementsAre(testing::Key(id("Rank")), testing::Key(id("Prize"))));
  EXPECT_EQ(ana.view.own.attributes.at(id("Gold")).value(), 5);
}

TEST(Inspection, AnOperatorSeesAPawnAsItsPlayerIsSentItAndTheSecretsBeside) {
  MatchRig rig;
  const RigPlayer& ana = rig.join("ana");
  rig.run();
  const match::ActorReport report = rig.truth(ana);
  msg::Update as_sent;
  ASSERT_TRUE(as_sent.ParseFromString(report.as_sent));
  const msg::Update& sent = ana.updates.at(0);
  ASSERT_EQ(as_sent.entities_size(), 1);
  EXPECT_EQ(as_sent.entities(0).SerializeAsString(), sent.entities(0).SerializeAsString());
  EXPECT_EQ(as_sent.own().SerializeAsString(), sent.own().SerializeAsString());

  const std::uint32_t luck = duel().game->find_attribute("Luck").value;
  EXPECT_THAT(as_sent.own().attributes(),
              testing::Each(testing::Property(&msg::OwnAttribute::attribute, testing::Ne(luck))));
  EXPECT_THAT(report.attributes,
              testing::Contains(testing::Field(&match::ActorReport::Attribute::name, "Luck")));
}

}  // namespace
}  // namespace gasworks::test
