// Each likely mistake earns one warning and still loads, and its nearest correct form earns none.
#include "tests/content/loading.h"

namespace gasworks::content {
namespace {

void expect_warning(const std::string& yaml, const std::string& warning) {
  const LoadedPack loaded = load_pack_text(yaml, test_registry());
  const std::string text = loaded.diagnostics.text();
  EXPECT_NE(loaded.game, nullptr) << yaml << '\n' << text;
  EXPECT_EQ(loaded.diagnostics.warning_count(), 1U) << yaml << '\n' << text;
  EXPECT_THAT(text, ::testing::HasSubstr(warning)) << yaml;
}

void expect_silence(const std::string& yaml) { EXPECT_EQ(complaints_about(yaml), "") << yaml; }

TEST(PackWarnings, ATagThatIsTestedMustBeGranted) {
  const std::string stun = "effects: {Stun: {duration: 1, granted_tags: [State.Debuff.Stun]}}\n";
  expect_warning(stun + "abilities: {A: {blocked_tags: [State.Debuff.Stnu]}}",
                 "pack.yaml:2:32: warning: A: the tag \"State.Debuff.Stnu\" is tested but never "
                 "granted; did you mean \"State.Debuff.Stun\"?");
  expect_warning(stun + "abilities: {A: {when: 'has_tag(source, State.Debuff.Stun.Long)'}}",
                 "never granted");
  expect_warning("effects: {E: {tags: [Fire], apply_if: {any: [Fire]}}}", "never granted");
  expect_silence(stun + "abilities: {A: {blocked_tags: [State.Debuff, State.Airborne]}}");
  expect_silence("abilities: {A: {cooldown: 1}, B: {required_tags: [Cooldown.A]}}");
  expect_silence("effects: {E: {tags: [Fire]}, Ward: {duration: 1, immunity: {any: [Fire]}}}");
}

TEST(PackWarnings, AKeptAttributeDoesNotScale) {
  expect_warning("attribute_sets: {S: {M: 1, A: {max: M, scale_with_max: true, keep: match}}}",
                 "no bound moves its base");
  expect_silence("attribute_sets: {S: {M: {keep: match}, A: {max: M, scale_with_max: true}}}");
}

TEST(PackWarnings, CancelsAndBlocksMustNameAnAbilitysTag) {
  expect_warning("abilities: {A: {owned_tags: [Busy]}, B: {cancels: [Busy]}}", "no ability has it");
  expect_silence("abilities: {A: {tags: [Spell.Fire]}, B: {cancels: [Spell]}}");
}

TEST(PackWarnings, ATagFromOutsideThePackCountsAsGranted) {
  const LoadedPack loaded = load_pack_text("effects: {E: {apply_if: {any: [Wet]}}}",
                                           test_registry(), {.outside_tags = {"Wet"}});
  EXPECT_EQ(loaded.diagnostics.text(), "");
}

TEST(PackWarnings, ACallerValueMustBeSetAndRead) {
  const std::string needs = "effects: {E: {chance: caller(Data.X)}}\n";
  const std::string sets = "{apply_effect: {effect: E, caller: {Data.X: 1}}}";
  expect_warning(needs, "the caller value \"Data.X\" is never set");
  expect_warning(needs + "abilities: {A: {run: [" + sets + ", {apply_effect: E}]}}",
                 "which this step never sets");
  expect_warning(
      "effects: {E: {chance: 'caller(Data.Y, 1)'}}\nabilities: {A: {run: [" + sets + "]}}",
      "is set but never read; did you mean \"Data.Y\"?");
  expect_silence(needs + "abilities: {A: {run: [" + sets + "]}}");
  expect_silence("effects: {E: {chance: 'caller(Data.X, 1)'}}");
}

TEST(PackWarnings, ANotifyMustBeHeard) {
  const auto with = [](const std::string& ability) {
    return "montages: {M: {length: 1, notifies: [{at: 0, event: Event.Hit}]}}\nabilities: {A: {" +
           ability + "}}";
  };
  const std::string applies = "run: [{play_montage: {montage: M, on_event: [apply_container]}}]";
  expect_warning(with("run: [{play_montage: M}]"), "nothing hears the notify \"Event.Hit\"");
  expect_warning(with("containers: {Event.Hti: {}}, " + applies), "did you mean \"Event.Hti\"?");
  expect_warning(with("run: [{play_montage: {montage: M, events: [Other], on_event: [end]}}]"),
                 "nothing hears");
  expect_warning(with("run: [{play_montage: M}, {wait_event: Event}]"), "nothing hears");
  expect_silence(with("containers: {Event.Hit: {}}, " + applies));
  expect_silence(with("run: [{play_montage: {montage: M, events: [Event], on_event: [end]}}]"));
  expect_silence(with("run: [{play_montage: M}, {wait_event: {tag: Event, exact: false}}]"));
  expect_silence(with("triggers: [{event: Event}]"));
}

TEST(PackWarnings, AnAbilityMustBeAbleToEnd) {
  const std::string pulse = "run: [{repeat: {every: 1, do: [{cue: C}]}}]";
  expect_warning("abilities: {A: {stay_active: true}}", "it can never end: it has stay_active");
  expect_warning("abilities: {A: {" + pulse + "}}", "its repeat has no times");
  expect_warning("abilities: {A: {run: [{wait_event: {tag: E, once: false}}]}}", "once: false");
  expect_silence(
      "abilities: {A: {stay_active: true, run: [{wait_input_press: {on_press: [end]}}]}}");
  expect_silence("abilities: {A: {activate_on: grant, " + pulse + "}}");
  expect_silence("abilities: {A: {cancel_if: {any: [State.Airborne]}, " + pulse + "}}");
  expect_silence("abilities: {A: {tags: [T], stay_active: true}, B: {cancels: [T]}}");
  expect_silence("abilities: {A: {stay_active: true}}\neffects: {E: {duration: 1, grants: [A]}}");
  expect_silence(
      "attribute_sets: {S: {Mana: 9}}\n"
      "abilities: {A: {cost: {Mana: 1}, run: [{repeat: {every: 1, do: [{commit: cost}]}}]}}");
}

TEST(PackWarnings, EffectsMustNotLoop) {
  expect_warning("effects: {A: {on_apply: [B]}, B: {executions: [{effects: [A]}]}}",
                 "A: this may loop: A -> B -> A");
  expect_silence("effects: {A: {on_apply: [B]}, B: {chance: 0.5, on_apply: [A]}}");
  expect_silence(
      "effects: {Day: {duration: 9, on_expire: [Night]}, Night: {duration: 9, "
      "on_expire: [Day]}}");
}

TEST(PackWarnings, AnEffectOfNoDurationMustNotComeBackAsItExpires) {
  expect_warning("effects: {A: {duration: 0, on_expire: [A]}}", "A: this may loop: A -> A");
}

TEST(PackWarnings, AnEffectMustNotInhibitItself) {
  const std::string grants = "effects: {A: {duration: 1, granted_tags: [State.Slow], ";
  expect_warning(grants + "active_if: {none: [State]}}}", "break its own active_if");
  expect_silence(grants + "apply_if: {none: [State.Slow]}}}");
  expect_silence(grants + "active_if: {none: [State.Airborne]}}}");
}

TEST(PackWarnings, EventsMustNotLoop) {
  const std::string echo = "abilities: {Echo: {triggers: [{event: Event}], ";
  expect_warning(echo + "run: [{send_event: Event.Ping}]}}", "Echo -> Event.Ping -> Event -> Echo");
  expect_silence(echo + "run: [{wait: 1}, {send_event: Event.Ping}]}}");
  expect_silence(echo + "cooldown: 1, run: [{send_event: Event.Ping}]}}");

  const std::string thorns = R"(
attribute_sets: {S: {Health: 9, Damage: {meta: true, drains: [Health], event: Event.Hurt}}}
effects: {Prick: {modifiers: [{attribute: Damage, magnitude: 1}]}}
abilities:
  Thorns:
    triggers: [{event: Event.Hurt}]
    run: [{apply_effect: {effect: Prick, to: instigator}}]
)";
  expect_warning(thorns + "    instancing: per_execution",
                 "Prick -> Event.Hurt -> Thorns -> Prick");
  expect_silence(thorns);
}

TEST(PackWarnings, AKeyThatCanDoNothingIsPointedOut) {
  expect_warning("", "the file is empty");
  expect_warning("effects: {E: {granted_tags: [T]}}", "does nothing on an instant effect");
  expect_warning("effects: {E: {duration: 1, executions: [{}]}}", "instant or periodic");
  expect_warning(
      "attribute_sets: {S: {A: 0}}\n"
      "effects: {E: {modifiers: [{attribute: A, magnitude: 1, group: G}]}}",
      "group does nothing");
  expect_warning("attribute_sets: {S: {A: {tag_at_min: T}}}", "without a min");
  expect_warning("attribute_sets: {S: {A: {scale_with_max: true}}}", "without a max");
  expect_warning("abilities: {A: {containers: {Hit: {}}, run: [{apply_container: Hti}]}}",
                 "has no container \"Hti\"; did you mean \"Hit\"?");
}

TEST(PackWarnings, TheArenaEarnsNone) {
  for (const std::string game : {"arena", "heroes", "lanes", "dungeon"}) {
    EXPECT_EQ(load_pack("examples/" + game, test_registry()).diagnostics.text(), "");
  }
}

std::string ability_with(const std::string& keys) {
  return "effects: {E: {}}\nabilities: {A: {" + keys + "}}";
}

std::string running(const std::string& steps) { return ability_with("run: [" + steps + "]"); }

const std::string kHitTargets = "{apply_effect: {effect: E, to: targets}}";
const std::string kHitInstigator = "{apply_effect: {effect: E, to: instigator}}";

std::string aiming(const std::string& more = "", const std::string& kind = "line, range: 9") {
  return "{wait_target_data: {targeting: {kind: " + kind + "}, " + more + "}}, ";
}

TEST(PackWarnings, AnAwaitedEventMustNotBeOneSlipFromASentOne) {
  const std::string sends = "abilities: {S: {run: [{send_event: Event.Hit.Hard}]}, A: ";
  for (const char* slip :
       {"Event.Hit.Hart", "Event.Hit.Hrad", "Event.Hit.Har", "Event.Hit.Hardy"}) {
    expect_warning(sends + "{triggers: [{event: " + slip + "}]}}", "mean \"Event.Hit.Hard\"?");
    expect_warning(sends + "{run: [{wait_event: " + slip + "}]}}", "mean \"Event.Hit.Hard\"?");
  }
  expect_warning(sends + "{triggers: [{event: Event.Hti}]}}", "mean \"Event.Hit\"?");
  expect_warning(sends + "{run: [{wait_event: Event.Hit}]}}", "add exact: false");
  expect_warning(
      "attribute_sets: {V: {Health: {min: 0, event_at_min: Event.Died}}}\n"
      "abilities: {A: {triggers: [{event: Event.Dies}]}}",
      "nothing sends the event \"Event.Dies\"; did you mean \"Event.Died\"?");
  expect_silence(sends + "{triggers: [{event: Event.Hit}, {event: Event.FromAdmin}]}}");
  expect_silence(sends + "{run: [{wait_event: {tag: Event.Hit, exact: false}}]}}");
}

TEST(PackWarnings, AStepThatReadsTargetDataNeedsItsKindBeforeIt) {
  const std::pair<std::string, std::string> readers[] = {
      {kHitTargets, "line, range: 9"},
      {"{set: {n: target_count}}", "line, range: 9"},
      {"{set: {n: hit.distance}}", "line, range: 9"},
      {"{set: {n: data.x}}", "struct, fields: {x: float}"},
      {"{switch: {Up: []}}", "enum, values: [Up]"},
      {"switch_item", "item_switch"},
      {"{blink: {distance: 9, direction: target_data}}", "ground, range: 9"},
      {aiming("", "sphere, radius: 9, at: location") + "commit", "ground, range: 9"},
      {aiming("", "sphere, radius: 9, at: target") + "commit", "actor, range: 9"},
  };
  for (const auto& [reader, kind] : readers) {
    expect_warning(running(reader), "which no wait_target_data or event before it gives");
    expect_warning(running("{wait: 1}, " + reader + ", " + aiming("", kind)), "before it gives");
    expect_silence(running(aiming("", kind) + reader));
    expect_silence(running(aiming("on_valid: [" + reader + "]", kind)));
  }
  expect_warning(running(aiming("", "ground, range: 9") + kHitTargets), "to: targets needs actors");
}

TEST(PackWarnings, OnlyAnEventThatAStepSendsBringsTargets) {
  const std::string hears = "triggers: [{event: Event.X}], run: [" + kHitTargets + "]";
  expect_warning(ability_with(hears), "to: targets needs actors");
  expect_silence(ability_with(hears + "}, B: {run: [" + aiming() + "{send_event: Event.X.Y}]"));
}

TEST(PackWarnings, AStepThatReadsTheEventNeedsOne) {
  for (const std::string& reader :
       {kHitInstigator, std::string("{apply_effect: {effect: E, to: event_target}}"),
        std::string("{set: {n: event.magnitude}}"), std::string("apply_container")}) {
    expect_warning(running(reader), "needs an event");
    expect_warning(running("{wait_event: Event.X}, " + reader), "needs an event");
    expect_silence(running("{wait_event: {tag: Event.X, on_event: [" + reader + "]}}"));
    expect_silence(ability_with("triggers: [{event: Event.X}], run: [{wait: 1}, " + reader + "]"));
  }
  expect_warning(ability_with("when: event.magnitude > 1"), "event.magnitude needs an event");
}

TEST(PackWarnings, AStepMustNotOutrunAClientsTargetData) {
  const std::string races = aiming("on_valid: [{set: {n: 1}}]");
  const std::string warning = "works only for the server's own actors; move the step into on_valid";
  expect_warning(running(races + kHitTargets), warning);
  expect_warning(running(races + "end"), warning);
  expect_warning(running(races + "{set: {m: n}}"), warning);
  expect_warning(running("{repeat: {times: 2, do: [" + aiming() + "]}}, " + kHitTargets), warning);
  expect_warning(running(aiming("confirmation: user_confirmed, on_valid: []") + kHitTargets),
                 "comes before the target data is confirmed");
  expect_silence(running(races + "{apply_effect: E}"));
  expect_silence(running(races + "{wait: 1}, " + kHitTargets));
  expect_silence(ability_with("activate_on: grant, run: [" + races + kHitTargets + "]"));
}

TEST(PackWarnings, AContainerMustHaveTargetsAndASpecMustBeMadeFirst) {
  const std::string container = "containers: {C: {effects: [E]}}, run: ";
  const std::string make = "{make_container_spec: {tag: C, as: s}}";
  expect_warning(ability_with(container + "[{apply_container: C}]"), "has no targeting");
  expect_warning(ability_with(container + "[{apply_container_spec: s}, " + make + "]"),
                 "the spec \"s\" is used before make_container_spec has made it");
  expect_silence(ability_with(container + "[" + make + ", " + aiming() +
                              "{add_targets: s}, {apply_container_spec: s}]"));
}

TEST(PackWarnings, MorePlayersThanAServerSeatsIsAnError) {
  expect_silence("match: {max_players: 1000}");
  const LoadedPack loaded = load_pack_text("match: {max_players: 1001}", test_registry());
  EXPECT_EQ(loaded.game, nullptr);
  EXPECT_THAT(loaded.diagnostics.text(), ::testing::HasSubstr("1000"));
}

}  // namespace
}  // namespace gasworks::content
