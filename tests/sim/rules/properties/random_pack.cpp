#include "tests/sim/rules/properties/random_pack.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "tests/sim/rules/properties/dice.h"

namespace gasworks::test {
namespace {

// Each $word is replaced by one of the alternatives for that word, which may hold further ones. A
// `?` at the start of a line gives the line a chance of one in four.
const Grammar& usual_grammar() {
  static const Grammar rules{
      {"tag", {"T.A", "T.A.X", "T.B", "T.C", "U"}},
      {"tested", {"$tag", "$tag", "T", "State.Dead"}},
      {"event", {"Ev.A", "Ev.A.X", "Ev.B", "Ev.Hurt", "Ev.Death"}},
      {"input", {"In.A", "In.B"}},
      {"effect", {"E0", "E1", "E2", "E3", "E4", "E5", "E6", "E7"}},
      {"ability", {"A0", "A1", "A2", "A3", "A4", "A5"}},
      {"kind", {"Kind.A", "Kind.B"}},
      {"bool", {"true", "false"}},
      {"seconds", {"0.05", "0.1", "0.25", "0.3", "1"}},
      {"query", {"{any: [$tested]}", "{none: [$tested]}", "{all: [$tested], none: [$tested]}"}},
      {"stat", {"Power", "Armor", "MaxHealth", "MaxMana"}},
      {"pool", {"Health", "Mana", "Shield", "Damage", "Damage", "Healing", "item.Clip", "$stat"}},
      {"op", {"add", "add", "multiply", "divide", "multiply_compound", "add_final", "override"}},
      {"term",
       {"0", "2", "-30", "60", "0.5", "1e30", "level", "stacks", "$roll", "source.$stat",
        "target.$stat", "snapshot(source.$stat)", "bonus(target.$stat)", "has_tag(source, $tag)",
        "caller(Data.X, 3)", "$count"}},
      {"count",
       {"item.Clip", "item_count(Wand)", "stack_count(source, $effect)",
        "stack_count(target, $effect)", "ability_level($ability)", "snapshot(stacks)",
        "snapshot(item_count(Wand))"}},
      {"formula", {"$term", "$term", "$term * $term", "$term / $term", "$term - $term"}},
      {"held",
       {"{attribute: $stat, op: $op, magnitude: \"$formula\"}",
        "{attribute: $stat, op: $op, magnitude: \"$formula\", group: G}"}},
      {"instant",
       {"{attribute: $pool, op: $op, magnitude: \"$formula\"}",
        "{attribute: Damage, magnitude: 40}"}},
      {"duration", {"$seconds", "$seconds", "infinite"}},
      {"stacking",
       {"{by: target, limit: 2, overflow: [$effect], clear_on_overflow: $bool}",
        "{by: source, limit: 3, expiry: remove_one, duration: keep}",
        "{by: target, limit: 3, duration: extend, grant_tags_at: 2}"}},
      {"removal", {"cancel", "after_end", "keep"}},
      {"to", {"self", "self", "instigator", "targets"}},
      {"act",
       {"{apply_effect: {effect: $effect, to: $to}}", "{apply_effect: {effect: $effect, to: $to}}",
        "{remove_effect: {effect: $effect, to: $to}}",
        "{remove_effect: {effect: $effect, stacks: 1}}",
        "{send_event: {tag: $event, to: $to, magnitude: 5}}", "{cue: Cue.A}",
        "{apply_container: {tag: Near}}", "{change_time_left: {query: {any: [Fx]}, add: -0.2}}",
        "{apply_container: {tag: Near, while_active: true}}", "$take", "$give", "$move", "cancel",
        "end", "$level"}},
      // Those with one alternative are here for a test to change.
      {"take", {"{take_item: {slot: 0}}"}},
      {"give", {"{give_item: {item: Wand, slot: 0}}"}},
      {"move", {"{move_item: {from: 0, to: 1}}"}},
      {"level", {"{level_ability: $ability}"}},
      {"roll", {"random()"}},
      {"chance", {"0.7"}},
      {"run", {"$step, $step, $step"}},
      {"last_act", {"$act"}},
      {"security", {"server_only_termination"}},
      {"more_containers", {""}},
      {"more_sets", {""}},
      {"more_effects", {""}},
      {"more_pawns", {""}},
      {"hero_sets", {"Core"}},
      {"step",
       {"$act", "$act", "$act", "$act", "commit", "{wait: $seconds}", "{wait: $seconds}",
        "{if: {when: \"source.Health > 50\", then: [$step], else: [$step]}}",
        "{repeat: {times: 3, every: $seconds, do: [$step]}}",
        "{wait_event: {tag: $event, exact: $bool, once: $bool, on_event: [$step]}}",
        "{wait_tag: {added: $tested, on_change: [$step]}}",
        "{wait_attribute: {when: \"source.Mana < 50\", on_true: [$step]}}",
        "{wait_input_release: {on_release: [$step]}}",
        "{wait_input_press: {buffer: 0.2, timeout: 0.3, on_press: [$step]}}",
        ("{play_montage: {montage: Swing, on_event: [$act], on_interrupted: [$step], "
         "on_cancelled: [$act]}}")}},
      {"trigger", {"{event: $event}", "{tag_added: $tested}", "{tag_present: $tested}"}},
      {"activate_on", {"held", "release", "grant"}},
      {"cooldown", {"$seconds", "{duration: $seconds, charges: 2}"}},
      {"grant", {"{ability: $ability, input: $input}"}},
  };
  return rules;
}

constexpr const char* kFixedPart = R"(
attribute_sets:
  Core:
    MaxHealth: 100
    Health: {default: 100, min: 0, max: MaxHealth, tag_at_min: State.Dead, event_at_min: Ev.Death}
    MaxMana: {default: 100, min: 1}
    Mana: {default: 80, min: 0, max: MaxMana, scale_with_max: true}
    Shield: {default: 10, min: 0}
    Power: 10
    Armor: {default: 5, min: -10, max: MaxHealth}
    Damage: {meta: true, drains: [Shield, Health], event: Ev.Hurt}
    Healing: {meta: true, fills: [Health]}
$more_sets
montages:
  Swing: {length: 0.5, blend_out: 0.1, notifies: [{at: 0.2, event: $event}]}
items:
  Wand:
    abilities: [$grant]
    effects: [$effect]
    attributes: {Clip: {default: 3, min: 0, max: 3, tag_at_min: T.C}}
pawns:
  Hero:
    attribute_sets: [$hero_sets]
    abilities: [{ability: A0, input: In.A}, {ability: A1, input: In.B}, A2, A3]
    inventory: [Wand, Wand]
?   effects: [$effect]
    respawn: {when: {any: [State.Dead]}, after: 0.3}
$more_pawns
)";

constexpr const char* kAnyEffect = R"(
    tags: [Fx, $tag]
?   cues: [Cue.A]
?   apply_if: $query
?   removes_effects: {any: [$tag]}
?   on_apply: [$effect]
?   chance: $chance
)";

constexpr const char* kLastingEffect = R"(
    duration: $duration
    granted_tags: [$tag]
?   active_if: $query
?   remove_if: $query
?   immunity: {any: [$tag]}
?   blocks: [$kind]
?   stacking: $stacking
?   on_removed_early: [$effect]
?   grants: [{ability: $ability, input: $input, removal: $removal}]
?   survives_respawn: true
)";

constexpr const char* kActingEffect = R"(
    modifiers: [$instant]
?   executions: [{let: {x: "$formula"}, modifiers: [{attribute: Healing, magnitude: x, to: source}]}]
)";

constexpr const char* kAbility = R"(
    tags: [$kind]
    containers: {Near: {targeting: {kind: sphere, radius: 500}, effects: [$effect]}$more_containers}
    run: [$run]
?   on_end: [$last_act]
    security: $security
?   owned_tags: [$tag]
?   blocked_tags: [$tested]
?   cancels: [$kind]
?   blocks: [$kind]
?   cancel_if: $query
?   cost: {Mana: 15}
?   cooldown: $cooldown
?   triggers: [$trigger, $trigger]
?   activate_on: $activate_on
?   stay_active: true
)";

std::string expand(Dice& dice, const Grammar& grammar, std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] == '?') {
      const std::size_t end = text.find('\n', at) + 1;
      if (dice.percent(25))
        result += ' ' + expand(dice, grammar, text.substr(at + 1, end - at - 1));
      at = end;
    } else if (text[at] == '$') {
      const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
      const auto& choices = grammar.at(std::string(text.substr(at + 1, end - at - 1)));
      const int chosen = choices.size() > 1 ? dice.below(static_cast<int>(choices.size())) : 0;
      result += expand(dice, grammar, choices[chosen]);
      at = end;
    } else {
      result += text[at++];
    }
  }
  return result;
}

std::string effect_template(Dice& dice) {
  const std::string common = kAnyEffect;
  switch (dice.below(4)) {
    case 0:
      return common + kActingEffect;
    case 1:
      return common + kLastingEffect + kActingEffect +
             "    period: $seconds\n    on_resume: " + dice.pick({"keep", "reset", "execute"}) +
             '\n';
    default:
      return common + kLastingEffect + "    modifiers: [$held, $held]\n?   on_expire: [$effect]\n";
  }
}

}  // namespace

std::string random_pack_yaml(std::uint64_t seed, const Grammar& changes) {
  Grammar grammar = changes;
  grammar.insert(usual_grammar().begin(), usual_grammar().end());
  Dice dice(seed);
  std::string text = kFixedPart;
  text +=
      "effects:\n  Quarantine: {duration: infinite, immunity: {any: [Fx]}, survives_respawn: "
      "true}\n$more_effects\n";
  for (int i = 0; i < kRandomEffects; ++i) {
    text += "  E" + std::to_string(i) + ':' + effect_template(dice);
  }
  text += "abilities:\n";
  for (int i = 0; i < kRandomAbilities; ++i) {
    text += "  A" + std::to_string(i) + ':' + kAbility;
    if (dice.percent(30))
      text += "    " + dice.pick({"retrigger: true", "instancing: per_execution"}) + '\n';
  }
  return expand(dice, grammar, text);
}

void for_seeds(const std::function<void(std::uint64_t)>& property) {
  const char* asked = std::getenv("GASWORKS_PROPERTY_SEEDS");
  const std::uint64_t seeds = asked != nullptr ? std::stoull(asked) : 100;
  for (std::uint64_t seed = 1; seed <= seeds && !testing::Test::HasFailure(); ++seed)
    property(seed);
}

std::shared_ptr<const sim::Game> load_game(const std::string& yaml) {
  return content::game_or_throw(
      content::load_pack_text(yaml, sim::builtin_registry(), {.lint = false}));
}

}  // namespace gasworks::test
