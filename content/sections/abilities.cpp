// The key `abilities` (rules B1 to B11 and C1).
#include "content/sections/cost_and_cooldown.h"
#include "content/sections/inheritance.h"
#include "content/sections/section.h"
#include "content/slots/references.h"
#include "content/slots/registered.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

Slot as_event_trigger(sim::AbilityTrigger& trigger) {
  return as_record({
      {"event", as_tag(trigger.tag), "This event, or one below it, activates it.", Need::kRequired},
      {"source_tags", as_query(trigger.source_tags, Purpose::kTestsEffectLabel),
       "What the tags of the instigator, with those of the effect behind the event, must meet."},
      {"target_tags", as_query(trigger.target_tags), "What the event's target's tags must meet."},
  });
}

Slot as_tag_trigger(sim::AbilityTrigger& trigger, sim::AbilityTrigger::Kind kind,
                    std::string_view key, std::string_view description) {
  return then(
      as_record({{key, as_tag(trigger.tag, Purpose::kTestsHeldTag), description, Need::kRequired}}),
      [&trigger, kind](const Node&, Draft&) { trigger.kind = kind; });
}

bool first_key_starts_with(const Node& node, std::string_view start) {
  return !node.entries.empty() && node.entries.front().key.text.starts_with(start);
}

// The kind is told from the start of its key, so that a misspelt one gets the right suggestion.
Slot as_trigger(sim::AbilityTrigger& trigger) {
  using Kind = sim::AbilityTrigger::Kind;
  Slot tag = as_either(
      [](const Node& node) { return first_key_starts_with(node, "tag_p"); },
      as_tag_trigger(trigger, Kind::kTagPresent, "tag_present",
                     "It activates when the owner gains this tag, and is cancelled when it goes."),
      as_tag_trigger(trigger, Kind::kTagAdded, "tag_added",
                     "It activates when the owner gains this tag."));
  return as_either([](const Node& node) { return first_key_starts_with(node, "tag"); },
                   std::move(tag), as_event_trigger(trigger));
}

Slot as_container(sim::EffectContainer& container) {
  return as_record({
      {"targeting", as_targeting(container.targeting), "How it finds its targets."},
      {"effects", as_effects(container.effects), "The effects that each target gets."},
      {"per_pellet", as_flag(container.repeats.per_pellet),
       "A target gets them once for each pellet of a shot; true by default."},
      {"per_hit", as_flag(container.repeats.per_hit),
       "A target gets them again whenever add_targets adds it."},
  });
}

Slot as_containers(std::vector<sim::EffectContainer>& containers) {
  return as_map<sim::EffectContainer>(
      as_container, [&containers](sim::EffectContainer& container, const Node& key, Draft& draft) {
        container.tag = draft.tag(key.text, key.location, Purpose::kDefinesContainer);
        containers.push_back(std::move(container));
      });
}

Slot as_ability_record(sim::GameplayAbility& ability) {
  return as_record({
      extends_key(),
      {"tags", as_tags(ability.tags, Purpose::kLabelsAbility), "Tags that describe the ability."},
      {"owned_tags", as_tags(ability.owned_tags, Purpose::kGrantsTag),
       "Tags that its owner holds while it is active."},
      {"required_tags", as_tags(ability.required_tags, Purpose::kTestsHeldTag),
       "Its owner must hold all of these."},
      {"blocked_tags", as_tags(ability.blocked_tags, Purpose::kTestsHeldTag),
       "Its owner must hold none of these."},
      {"cancels", as_tags(ability.cancels, Purpose::kTestsAbilityLabel),
       "Abilities with these tags are cancelled as it activates."},
      {"blocks", as_tags(ability.blocks, Purpose::kTestsAbilityLabel),
       "Abilities with these tags are refused while it is active."},
      {"cancel_if", as_query(ability.cancel_if), "It is cancelled when this comes to hold."},
      {"when", as_formula(ability.when), "It activates only if this holds."},
      {"cost", as_cost(ability), "An instant effect, or the amount of each attribute."},
      {"cooldown", as_cooldown(ability), "An effect that grants a tag, or seconds."},
      {"triggers", as_list(ability.triggers, as_trigger), "What activates it without an input."},
      {"activate_on", as_choice(ability.activate_on, {"press", "held", "release", "grant"}),
       "When it tries to activate. Default: press."},
      {"input_buffer", as_seconds(ability.input_buffer),
       "For how many seconds a refused press is tried again. Default: 0."},
      {"net",
       as_choice(ability.net, {"local_predicted", "local_only", "server_initiated", "server_only"}),
       "Where it runs. Default: local_predicted."},
      {"security",
       as_choice(ability.security, {"client_or_server", "server_only_execution",
                                    "server_only_termination", "server_only"}),
       "Whether a client may activate it, and cancel it. Default: server_only_termination, which "
       "also leaves passives, and triggered abilities with no input, for the server to start."},
      {"instancing", as_choice(ability.instancing, {"per_actor", "per_execution"}),
       "Whether one activation runs at a time, or any number. Default: per_actor."},
      {"retrigger", as_flag(ability.retrigger), "A new activation ends the one that is running."},
      {"stay_active", as_flag(ability.stay_active), "It does not end when its steps run out."},
      {"containers", as_containers(ability.containers), "Effect containers, by tag."},
      {"run", as_steps(ability.run), "The steps that it runs as it activates."},
      {"on_end", as_steps_without_tasks(ability.on_end, "on_end"),
       "The steps that it runs however it ends."},
  });
}

Slot as_ability_definition(sim::GameplayAbility& ability) {
  Slot record = within(Scope::Kind::kAbility, as_ability_record(ability));
  return {std::move(record.form),
          [&ability, read = std::move(record.read)](const Node& node, Draft& draft) {
            draft.scope.ability = id_from<sim::AbilityId>(draft.abilities.find(ability.name));
            read(node, draft);
            draft.scope.ability = {};
          }};
}

}  // namespace

Section abilities_section() {
  Section section = definitions<sim::GameplayAbility>(
      "abilities", "Gameplay abilities.", &Draft::abilities,
      [](Draft & draft) -> auto& { return draft.pack.abilities; }, as_ability_definition);
  section.declare = [declare_names = section.declare](const Node& abilities, Draft& draft) {
    declare_names(abilities, draft);
    for (const Entry& ability : abilities.entries) {
      if (index_of_entry(ability, draft.abilities)) declare_cost_and_cooldown(ability, draft);
    }
  };
  return section;
}

}  // namespace gasworks::content
