// The parts of the rules that a scenario cannot say: load errors, input queues and random streams.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/abilities/input.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"

namespace gasworks::sim {
namespace {

std::string errors_in(const std::string& yaml) {
  const content::LoadedPack loaded = content::load_pack_text(yaml, builtin_registry());
  return loaded.game ? "" : loaded.diagnostics.text();
}

TEST(Rules, A8AHeldModifierOnAnyKindOfPoolIsALoadError) {
  const auto errors_for = [](const std::string& attribute, const std::string& period = "") {
    return errors_in(R"(
attribute_sets:
  Core:
    Plain: 1
    Spent: 1
    Drained: {default: 1, min: 0}
    Tagged: {default: 1, min: 0, tag_at_min: State.Dead}
    Announced: {default: 1, min: 0, event_at_min: Event.Death}
    Damage: {meta: true, drains: [Drained]}
abilities: {Bolt: {cost: {Spent: 1}}}
effects: {Buff: {duration: 1, )" +
                     period + "modifiers: [{attribute: " + attribute + ", magnitude: 1}]}}");
  };
  EXPECT_EQ(errors_for("Plain"), "");
  for (const char* pool : {"Spent", "Drained", "Tagged", "Announced"}) {
    EXPECT_THAT(errors_for(pool), testing::HasSubstr("on_apply")) << pool;
    EXPECT_EQ(errors_for(pool, "period: 1, "), "") << pool;
  }
}

TEST(Rules, B6NeitherOnCancelledNorOnEndMayStartATask) {
  const std::string head = "montages: {Pose: {length: 1}}\nabilities: {A: ";
  EXPECT_EQ(errors_in(head + "{on_end: [{cue: Cue.Done}]}}"), "");
  EXPECT_NE(errors_in(head + "{on_end: [{if: {when: 1, then: [{wait: 1}]}}]}}"), "");
  EXPECT_NE(
      errors_in(head + "{run: [{play_montage: {montage: Pose, on_cancelled: [{wait: 1}]}}]}}"), "");
}

class RulesInTicks : public testing::Test {
 protected:
  Command input(Command::Kind kind, std::string_view tag) const {
    return {.kind = kind, .input = game_->find_tag(tag)};
  }
  Command press(std::string_view tag) const { return input(Command::Kind::kPress, tag); }
  Command release(std::string_view tag) const { return input(Command::Kind::kRelease, tag); }

  Actor& spawn(Simulation& sim) const { return *spawn_actor(sim, {game_->find_pawn("Dummy")}); }

  static void tick(Simulation& sim, const Actor& actor, const std::vector<Command>& commands) {
    const InputFrame frame = {.actor = actor.id, .tick = sim.state.tick + 1, .commands = commands};
    run_tick(sim, {&frame, 1});
  }

  float log_of(const Actor& actor) const {
    return find_attribute(actor, game_->find_attribute("Log"))->current;
  }

  std::shared_ptr<const Game> game_ =
      content::game_or_throw(content::load_pack_text(R"(
attribute_sets: {Core: {Log: 0}}
effects:
  Write: {modifiers: [{attribute: Log, op: override, magnitude: target.Log * 10 + level}]}
  Roll: {modifiers: [{attribute: Log, op: override, magnitude: random()}]}
abilities:
  Tap: {run: [{apply_effect: Write}, {wait_input_release: {on_release: [{apply_effect: {effect: Write, level: 2}}]}}]}
  Gun: {cooldown: 0.1, run: [{apply_effect: {effect: Write, level: 3}}]}
  Dice: {run: [{apply_effect: Roll}]}
pawns:
  Dummy:
    attribute_sets: [Core]
    abilities: [{ability: Tap, input: Tap}, {ability: Gun, input: Gun}, {ability: Dice, input: Dice}]
)",
                                                     builtin_registry()));
};

TEST_F(RulesInTicks, B11ATicksPressesAndReleasesAreHandledInOrder) {
  Simulation sim(game_, {});
  const Actor& actor = spawn(sim);
  tick(sim, actor, {press("Tap"), press("Gun"), release("Tap"), press("Tap")});
  EXPECT_EQ(log_of(actor), 1321);
}

TEST_F(RulesInTicks, T5ACommandComesAfterTheTimersOfItsTick) {
  Simulation sim(game_, {.tick_rate = 10});
  const Actor& actor = spawn(sim);
  tick(sim, actor, {press("Gun"), release("Gun")});
  tick(sim, actor, {press("Gun")});
  EXPECT_EQ(log_of(actor), 33);
}

TEST_F(RulesInTicks, T4AStreamDependsOnTheSeedAndNotOnWhatOthersDraw) {
  const auto roll = [&](std::uint64_t seed, bool other_rolls_first) {
    Simulation sim(game_, {.seed = seed});
    const Actor& actor = spawn(sim);
    const Actor& other = spawn(sim);
    EXPECT_NE(actor.random.key, seed);
    if (other_rolls_first) tick(sim, other, {press("Dice")});
    tick(sim, actor, {press("Dice")});
    return log_of(actor);
  };
  EXPECT_EQ(roll(1, false), roll(1, true));
  EXPECT_NE(roll(1, false), roll(2, false));
}

}  // namespace
}  // namespace gasworks::sim
