// A studio's step says what it is, and is then treated as a built-in one of that sort is.

#include <gmock/gmock.h>

#include "content/load.h"
#include "sim/extension.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/tick.h"

namespace gasworks::sim {
namespace {

using testing::HasSubstr;

class StudioStep : public Step {
 public:
  void describe(Parameters& /*parameters*/) override {}
  Flow run(AbilityContext& /*ability*/) const override { return Flow::next(); }
};

class Shrug final : public StudioStep {
 public:
  StepTraits traits() const override { return {}; }
};

class Pause final : public StudioStep {
 public:
  StepTraits traits() const override { return {.waits = true}; }
  bool starts_task() const override { return true; }

  Flow run(AbilityContext& ability) const override {
    if (ability.start_task() != nullptr) {
      ability.wake_at(ability.sim().now() + std::chrono::seconds(1));
    }
    return Flow::hold();
  }

  void resume(AbilityContext& ability, const Signal& signal) const override {
    if (signal.kind != SignalKind::kTimer) return;
    ability.finish_task();
    ability.continue_list();
  }
};

class PayUp final : public StudioStep {
 public:
  StepTraits traits() const override { return {.commits = true}; }

  Flow run(AbilityContext& ability) const override {
    commit(ability, CommitPart::kBoth);
    return Flow::next();
  }
};

class Quit final : public StudioStep {
 public:
  StepTraits traits() const override { return {.ends = true}; }

  Flow run(AbilityContext& ability) const override {
    ability.end();
    return Flow::hold();
  }
};

class Taunt final : public StudioStep {
 public:
  StepTraits traits() const override { return {.needs = {supply::kActors}}; }
};

content::LoadedPack load_with_studio_steps(const std::string& yaml) {
  Registry registry = builtin_registry();
  registry.add_step<StudioStep>("mystery", "States no traits.");
  registry.add_step<Shrug>("shrug", "Does nothing.");
  registry.add_step<Pause>("pause", "Waits a second.");
  registry.add_step<PayUp>("pay_up", "Commits.");
  registry.add_step<Quit>("quit", "Ends.");
  registry.add_step<Taunt>("taunt", "Needs targets.");
  return content::load_pack_text(yaml, registry);
}

std::string warnings_of(const std::string& ability) {
  return load_with_studio_steps("abilities: {A: {" + ability + "}}").diagnostics.text();
}

// The owner's mana as the ability has started, and two seconds later.
std::pair<double, double> mana_after(const std::string& steps) {
  const auto game = content::game_or_throw(load_with_studio_steps(
      "attribute_sets: {S: {Mana: 50}}\npawns: {Mage: {attribute_sets: [S], abilities: [A]}}\n"
      "abilities: {A: {cost: {Mana: 10}, run: [" +
      steps + "]}}"));
  Simulation sim(game, {});
  Actor& mage = *spawn_actor(sim, {game->find_pawn("Mage")});
  const auto mana = [&] { return find_attribute(mage, game->find_attribute("Mana"))->current; };
  EXPECT_EQ(try_activate(sim, mage, {game->find_ability("A")}), ActivationResult::kOk);
  const double at_start = mana();
  while (sim.now() < std::chrono::seconds(2)) run_tick(sim);
  return {at_start, mana()};
}

TEST(StepTraits, AnAbilityWithAStepThatCommitsPaysThereAndOnlyThere) {
  EXPECT_EQ(mana_after("pause, pay_up"), std::pair(50.0, 40.0));
  EXPECT_EQ(mana_after("pause, shrug"), std::pair(40.0, 40.0));
}

TEST(StepTraits, AStepThatWaitsBreaksALoop) {
  const auto echo_after = [](const std::string& step) {
    return warnings_of("triggers: [{event: Echo}], run: [" + step + ", {send_event: Echo}]");
  };
  EXPECT_THAT(echo_after("shrug"), HasSubstr("this may loop"));
  EXPECT_EQ(echo_after("pause"), "");
}

TEST(StepTraits, AStepThatEndsIsAWayOutOfAnAbilityThatStaysActive) {
  EXPECT_THAT(warnings_of("stay_active: true, run: [pause]"), HasSubstr("it can never end"));
  EXPECT_EQ(warnings_of("stay_active: true, run: [pause, quit]"), "");
}

TEST(StepTraits, WhatAStepNeedsMustComeBeforeIt) {
  EXPECT_THAT(warnings_of("run: [shrug, taunt]"), HasSubstr("taunt needs actors"));
  EXPECT_EQ(warnings_of("run: [{wait_target_data: {targeting: self}}, taunt]"), "");
}

TEST(StepTraits, AStepThatStatesNoneMayGiveAnything) {
  EXPECT_EQ(warnings_of("run: [mystery, taunt]"), "");
}

TEST(StepTraits, EveryBuiltInStepStatesThem) {
  const Registry registry = builtin_registry();
  ASSERT_FALSE(registry.steps().empty());
  for (const StepKind& kind : registry.steps()) {
    EXPECT_FALSE(kind.make()->traits().unknown) << kind.name;
  }
}

}  // namespace
}  // namespace gasworks::sim
