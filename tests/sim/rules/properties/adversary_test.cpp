// A client that sends anything gains nothing over one that only plays.
//
// Two matches share a pack and a seed. In one, the adversary acts. In the other, its twin does only
// those of the same things that inputs can do: it misses where the adversary lies, and stands idle
// while the adversary is away. What the twin may do is worked out here from the pack's keys, apart
// from the server's own checks.
#include <gtest/gtest.h>

#include <sstream>

#include "sim/rules/abilities/activation.h"
#include "tests/sim/rules/properties/dice.h"
#include "tests/sim/rules/properties/random_pack.h"
#include "tests/sim/rules/properties/solo_match.h"
#include "wire/entity_id.h"
#include "wire/messages/game.h"

namespace gasworks::test {
namespace {

constexpr int kAdversarysMoves = 120;

// Abilities that pay in gold, score and wounds on a dummy, which no other effect reaches.
Grammar paying_grammar() {
  return {
      {"more_sets", {"  Purse: {Gold: {default: 0, persist: true}}\n  Straw: {Wounds: 0}"}},
      {"hero_sets", {"Core, Purse"}},
      {"more_effects",
       {"  Pay: {modifiers: [{attribute: Gold, magnitude: ceil(100 * random())}]}\n"
        "  Wound: {modifiers: [{attribute: Wounds, magnitude: 1}]}"}},
      {"more_pawns",
       {"  Dummy: {attribute_sets: [Straw], effects: [Quarantine]}\n"
        "levels: {Yard: {floor: true, actors: [{pawn: Dummy, at: [450, 0, 88]}]}}"}},
      {"more_containers",
       {", Blast: {targeting: {kind: sphere, radius: 500}, effects: [Wound]}"
        ", Shot: {effects: [Wound], per_hit: true}"}},
      {"pay", {"{apply_effect: Pay}", "add_score", "{apply_container: Blast}"}},
      {"claim",
       {"{wait_target_data: {targeting: {kind: line, range: 900$spread}, timeout: 0.2, on_valid: ["
        "{make_container_spec: {tag: Shot, as: shot}}, {add_targets: shot}, "
        "{apply_container_spec: shot}, {wait: $seconds}]}}"}},
      {"spread", {"", ", count: 8, spread: 25"}},
      {"run", {"$pay, $step, $step", "$step, {wait: $seconds}, $pay", "$pay, $claim, $step"}},
      {"last_act", {"$act", "$pay"}},
      {"security",
       {"server_only_termination", "server_only_termination", "server_only_termination",
        "client_or_server", "server_only_execution", "server_only"}},
  };
}

// All that says how often each ability ran and when it ends.
std::string play_of(const sim::Pack& pack, const sim::Actor& pawn) {
  std::ostringstream text;
  text << "pawn " << pack[pawn.pawn].name << ", team " << pawn.team << '\n';
  for (const sim::Activation& running : pawn.asc.activations) {
    text << pack[running.ability].name << " since " << running.started.count() << '\n';
  }
  for (const sim::ActiveEffect& active : pawn.asc.effects) {
    text << pack[active.spec.effect].name << " x" << active.stacks << " until "
         << active.expires.count() << '\n';
  }
  for (const sim::TagCount& held : pawn.asc.tags.entries) {
    text << pack[held.tag].name << " x" << held.count << '\n';
  }
  for (const sim::AttributeValue& value : pawn.asc.attributes) {
    if (pack[value.attribute].rules.is_stored()) continue;
    text << pack[value.attribute].name << " = " << value.base << ", " << value.current << '\n';
  }
  // Each activation, task and effect takes a handle.
  text << pawn.handles << " things started, " << pawn.timers.size() << " timers\n";
  return text.str();
}

struct Attempts {
  int forbidden_starts = 0;
  int forbidden_cancels = 0;
  int lies = 0;
  int absences = 0;
  double gold = 0;
};

class Contest {
 public:
  Contest(const std::string& yaml, std::uint64_t seed, int longest_absence, Attempts& attempts)
      : game_(load_game(yaml)),
        dice_(~seed),
        longest_absence_(longest_absence),
        attempts_(attempts),
        adversary_(game_, options_for(seed)),
        twin_(game_, options_for(seed)) {}

  void play() {
    adversary_.join({});
    twin_.join({});
    for (int move = 0; move < kAdversarysMoves && !testing::Test::HasFailure(); ++move) {
      if (twin_.has_run_away()) break;
      SCOPED_TRACE("move " + std::to_string(move));
      if (dice_.percent(8)) {
        // Abilities that pay wait for their owner's return, and are behind the twin's from then on.
        if (leave_and_come_back()) return expect_no_riches();
      } else {
        send_a_frame();
        run(1 + dice_.below(2));
      }
      expect_no_gain();
    }
  }

  double gold() const { return value_of(twin_.pawn(), "Gold"); }

 private:
  // So that every Leave takes the pawn away, and none is a mere disconnection.
  static match::MatchOptions options_for(std::uint64_t seed) {
    return {.seed = seed, .limits = {.stay_after_return = {}}};
  }

  void run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      adversary_.tick();
      twin_.tick();
    }
  }

  // True if the twin earned something in the meantime.
  bool leave_and_come_back() {
    ++attempts_.absences;
    adversary_.leave();
    twin_.drop();
    const auto earnings = [this] { return std::pair(gold(), twin_.pawn().world.score); };
    const auto at_leaving = earnings();
    run(dice_.below(longest_absence_ + 1));
    const bool has_earned = earnings() != at_leaving;
    msg::Join fresh_start;
    fresh_start.set_pawn(dice_.pick({"Hero", "Dummy"}));
    fresh_start.set_team(dice_.below(3));
    adversary_.join(fresh_start);
    twin_.join({});
    return has_earned;
  }

  void send_a_frame() {
    msg::PlayRequest forged;
    msg::InputFrame& frame = *forged.mutable_input();
    if (dice_.percent(20)) frame.set_tick(twin_.now() - std::min(twin_.now(), 4U));
    if (dice_.percent(20)) frame.set_view_time_us(dice_.below(3'000'000));
    msg::PlayRequest honest = forged;
    for (int commands = dice_.below(4); commands > 0; --commands) {
      msg::Command command = any_command();
      *frame.add_commands() = command;
      if (make_honest(command)) *honest.mutable_input()->add_commands() = command;
    }
    adversary_.send(forged);
    twin_.send(honest);
  }

  msg::Command any_command() {
    const sim::AbilityId ability =
        game_->find_ability("A" + std::to_string(dice_.below(kRandomAbilities)));
    const sim::TagId input = game_->find_tag(dice_.pick({"In.A", "In.B"}));
    msg::Command command;
    switch (dice_.below(10)) {
      case 0:
      case 1:
        command.set_press(input.value);
        break;
      case 2:
        command.set_release(input.value);
        break;
      case 3:
      case 4:
      case 5:
        command.mutable_activate()->set_ability(ability.value);
        command.mutable_activate()->set_prediction_key(any_key(ability));
        break;
      case 6:
      case 7:
        command.mutable_cancel_ability()->set_ability(ability.value);
        break;
      default:
        command.mutable_target_data()->set_ability(ability.value);
        forge_data(*command.mutable_target_data()->mutable_data());
    }
    return command;
  }

  // A few favourites, where using one twice is not simply refused.
  std::uint64_t any_key(sim::AbilityId ability) {
    const bool overlaps = game_->pack()[ability].instancing == sim::Instancing::kPerExecution;
    return overlaps ? ++keys_ : 1 + dice_.below(3);
  }

  void forge_data(msg::TargetData& data) {
    if (dice_.percent(30)) return data.mutable_item_switch()->set_to_slot(1);
    for (int hits = 1 + dice_.below(8); hits > 0; --hits) {
      data.mutable_hits()->add_hits()->set_entity(wire::entity_of(adversary_.pawn().id));
    }
  }

  // False if a player could do nothing like it.
  bool make_honest(msg::Command& command) {
    using Policy = sim::SecurityPolicy;
    if (command.has_target_data()) {
      ++attempts_.lies;
      command.mutable_target_data()->mutable_data()->mutable_hits()->Clear();
    } else if (command.has_cancel_ability()) {
      const auto ability = sim::AbilityId::at(command.cancel_ability().ability());
      const Policy policy = game_->pack()[ability].security;
      if (policy == Policy::kClientOrServer || policy == Policy::kServerOnlyExecution) return true;
      attempts_.forbidden_cancels += sim::is_active(twin_.pawn(), ability);
      return false;
    } else if (command.has_activate()) {
      command.mutable_activate()->set_prediction_key(0);
      const auto ability = sim::AbilityId::at(command.activate().ability());
      if (is_the_players(ability)) return true;
      attempts_.forbidden_starts += sim::find_ability(twin_.pawn(), ability) != nullptr;
      return false;
    }
    return true;
  }

  // One that anything binds to an input counts, since the request is then a tap of that input.
  bool is_the_players(sim::AbilityId id) const {
    const sim::Pack& pack = game_->pack();
    const auto binds = [id](const auto& giver, auto grants) {
      return std::ranges::any_of(giver.*grants, [id](const sim::GrantedAbility& granted) {
        return granted.ability == id && granted.input;
      });
    };
    const auto lends = [&](const auto& effect) {
      return binds(effect, &sim::GameplayEffect::grants);
    };
    if (binds(pack[twin_.pawn().pawn], &sim::Pawn::abilities) ||
        binds(pack.items.front(), &sim::Item::abilities) ||
        std::ranges::any_of(pack.effects, lends)) {
      return true;
    }
    const sim::GameplayAbility& ability = pack[id];
    return ability.security == sim::SecurityPolicy::kClientOrServer ||
           (ability.security == sim::SecurityPolicy::kServerOnlyTermination &&
            ability.triggers.empty() && ability.activate_on != sim::ActivateOn::kGrant);
  }

  double value_of(const sim::Actor& actor, std::string_view attribute) const {
    return sim::find_attribute(actor, game_->find_attribute(attribute))->current;
  }

  void expect_no_gain() const {
    ASSERT_EQ(play_of(game_->pack(), adversary_.pawn()), play_of(game_->pack(), twin_.pawn()));
    expect_no_riches();
  }

  void expect_no_riches() const {
    EXPECT_LE(value_of(adversary_.pawn(), "Gold"), value_of(twin_.pawn(), "Gold"));
    EXPECT_LE(adversary_.pawn().world.score, twin_.pawn().world.score);
    EXPECT_LE(value_of(adversary_.dummy(), "Wounds"), value_of(twin_.dummy(), "Wounds"));
  }

  std::shared_ptr<const sim::Game> game_;
  Dice dice_;
  int longest_absence_;
  Attempts& attempts_;
  SoloMatch adversary_;
  SoloMatch twin_;
  std::uint64_t keys_ = 0;
};

void hold_contests(const Grammar& grammar, int longest_absence) {
  Attempts attempts;
  for_seeds([&](std::uint64_t seed) {
    const std::string yaml = random_pack_yaml(seed, grammar);
    SCOPED_TRACE("seed " + std::to_string(seed) + '\n' + yaml);
    Contest contest(yaml, seed, longest_absence, attempts);
    contest.play();
    attempts.gold += contest.gold();
  });
  if (testing::Test::HasFailure()) return;
  // Or the adversary had no chances to take.
  EXPECT_GT(attempts.forbidden_starts, 100);
  EXPECT_GT(attempts.forbidden_cancels, 100);
  EXPECT_GT(attempts.lies, 1000);
  EXPECT_GT(attempts.absences, 500);
  EXPECT_GT(attempts.gold, 10'000);
}

TEST(AnAdversary, GainsNothingByAnyCommandOrByLeavingAndComingStraightBack) {
  hold_contests(paying_grammar(), 0);
}

TEST(AnAdversary, GainsNothingByStayingAway) {
  // Items and levels won while away are forfeited, after which the two would play differently.
  Grammar grammar = paying_grammar();
  for (const char* word : {"take", "give", "move", "level"}) grammar[word] = {"$pay"};
  hold_contests(grammar, 20);
}

}  // namespace
}  // namespace gasworks::test
