// Effects and events that lead back to themselves with no time passing and nothing to stop them.
// The simulation would cut such a chain (rule T3).
#include <algorithm>

#include "content/checks/cycles.h"
#include "content/lints/lints.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kMostLinksShown = 12;

// The nodes are the effects, then the abilities, then the tags as events.
class ReactionGraph {
 public:
  explicit ReactionGraph(const sim::Pack& pack)
      : pack_(pack), edges_(pack.effects.size() + pack.abilities.size() + pack.tags.size()) {}

  const Graph& edges() const { return edges_; }

  template <class From, class To>
  void connect(From from, To to) {
    if (to) edges_[node(from)].push_back(node(to));
  }

  // Null for an event.
  const Definition* definition(std::size_t index, const Draft& draft) const {
    if (index < first_ability()) return &draft.effects[index];
    return index < first_event() ? &draft.abilities[index - first_ability()] : nullptr;
  }

  const std::string& name(std::size_t index, const Draft& draft) const {
    const Definition* defined = definition(index, draft);
    return defined != nullptr ? defined->name : pack_.tags[index - first_event()].name;
  }

 private:
  std::size_t first_ability() const { return pack_.effects.size(); }
  std::size_t first_event() const { return first_ability() + pack_.abilities.size(); }
  static std::size_t node(sim::EffectId effect) { return effect.value; }
  std::size_t node(sim::AbilityId ability) const { return first_ability() + ability.value; }
  std::size_t node(sim::TagId event) const { return first_event() + event.value; }

  const sim::Pack& pack_;
  Graph edges_;
};

bool always_holds(const sim::Formula& condition) {
  return !condition.program && condition.constant >= 1;
}

void connect_damage_events(sim::EffectId id, const std::vector<sim::Modifier>& modifiers,
                           const sim::Pack& pack, ReactionGraph& graph) {
  for (const sim::Modifier& modifier : modifiers) {
    graph.connect(id, pack[modifier.attribute].meta.event);
    graph.connect(id, pack[modifier.attribute].meta.source_event);
  }
}

bool expires_at_once(const sim::GameplayEffect& effect) {
  return effect.duration_policy == sim::DurationPolicy::kTimed && !effect.duration.program &&
         sim::from_seconds(effect.duration.constant) == sim::Duration::zero();
}

// Its own tags turn it off, which takes them away and so turns it on again.
bool inhibits_itself(const sim::GameplayEffect& effect, const sim::Pack& pack) {
  if (effect.is_instant() || effect.active_if.empty() || !effect.remove_if.empty()) return false;
  const auto is_own = [&](sim::TagId tag) {
    return sim::any_tag_matches(pack.tags, effect.granted_tags, tag);
  };
  return effect.active_if.holds_for([](sim::TagId /*tag*/) { return false; }) &&
         !effect.active_if.holds_for(is_own);
}

void connect_effect(sim::EffectId id, const sim::Pack& pack, ReactionGraph& graph) {
  const sim::GameplayEffect& effect = pack[id];
  if (!effect.apply_if.empty() || !effect.immunity.empty() || !effect.immunity_from.empty() ||
      !always_holds(effect.chance))
    return;
  for (const sim::EffectId next : effect.on_apply) graph.connect(id, next);
  if (expires_at_once(effect)) {
    for (const sim::EffectId next : effect.on_expire) graph.connect(id, next);
  }
  if (!effect.stacking.clear_on_overflow) {
    for (const sim::EffectId next : effect.stacking.overflow) graph.connect(id, next);
  }
  if (!effect.is_instant() && (!effect.period.given || !effect.execute_on_application)) return;
  connect_damage_events(id, effect.modifiers, pack, graph);
  for (const sim::Execution& execution : effect.executions) {
    if (!always_holds(execution.when)) continue;
    connect_damage_events(id, execution.modifiers, pack, graph);
    for (const sim::EffectId next : execution.effects) graph.connect(id, next);
  }
}

bool limits_itself(const sim::GameplayAbility& ability, const sim::Pack& pack) {
  return ability.cooldown || ability.cost || !always_holds(ability.when) ||
         sim::any_tag_matches(pack.tags, ability.owned_tags, ability.blocked_tags) ||
         sim::any_tag_matches(pack.tags, ability.tags, ability.blocks);
}

void connect_ability(sim::AbilityId id, std::span<const StepView> steps, Draft& draft,
                     ReactionGraph& graph) {
  const sim::GameplayAbility& ability = draft.pack[id];
  draft.work.spend(ability.owned_tags.size() * ability.blocked_tags.size() +
                       ability.tags.size() * ability.blocks.size(),
                   draft.abilities[id.value].location);
  if (limits_itself(ability, draft.pack)) return;
  for (const sim::AbilityTrigger& trigger : ability.triggers) {
    if (trigger.kind == sim::AbilityTrigger::Kind::kEvent && trigger.source_tags.empty() &&
        trigger.target_tags.empty()) {
      graph.connect(trigger.tag, id);
    }
  }
  // Damage that answers damage is ordinary, and stops at an ability that is still active.
  const bool re_enters = ability.retrigger || ability.instancing == sim::Instancing::kPerExecution;
  for (const StepView& step : steps) {
    if (!step.at_once || step.traits.hazard != nullptr) continue;
    if (const auto* event = step.argument<sim::TagId>(sim::Use::kSendsEvent))
      graph.connect(id, *event);
    if (!re_enters || step.keeps_spec()) continue;
    for (const sim::EffectId effect : effects_of(step, ability, draft)) graph.connect(id, effect);
  }
}

// It is reported on its first effect or ability. Events alone make no loop.
void report_loop(Cycle cycle, const ReactionGraph& graph, Draft& draft) {
  std::rotate(cycle.begin(), std::min_element(cycle.begin(), cycle.end()), cycle.end());
  std::string chain;
  for (std::size_t i = 0; i < std::min(cycle.size(), kMostLinksShown); ++i) {
    chain += graph.name(cycle[i], draft) + " -> ";
  }
  if (cycle.size() > kMostLinksShown) chain += "... -> ";
  const Definition& first = *graph.definition(cycle.front(), draft);
  draft.diagnostics.add({Severity::kWarning, first.location, first.name,
                         "this may loop: " + chain + first.name +
                             "; stop it with a condition, a cooldown or a wait"});
}

}  // namespace

void lint_loops(const StepsByAbility& steps, Draft& draft) {
  const sim::Pack& pack = draft.pack;
  ReactionGraph graph(pack);
  for (std::size_t i = 0; i < pack.effects.size(); ++i) {
    connect_effect(sim::EffectId::at(i), pack, graph);
    const sim::GameplayEffect& effect = pack.effects[i];
    draft.work.spend(effect.granted_tags.size() * effect.active_if.mentioned_tags().size(),
                     draft.effects[i].location);
    if (!inhibits_itself(effect, pack)) continue;
    draft.diagnostics.add({Severity::kWarning, draft.effects[i].location, draft.effects[i].name,
                           "this may loop: the tags that it grants break its own active_if; to "
                           "refuse a second application, use apply_if"});
  }
  for (std::size_t i = 0; i < pack.abilities.size(); ++i) {
    connect_ability(sim::AbilityId::at(i), steps[i], draft, graph);
  }
  // An event also activates what its parents trigger (rule B9).
  for (std::size_t i = 0; i < pack.tags.size(); ++i) {
    graph.connect(sim::TagId::at(i), pack.tags[i].parent);
  }
  for (Cycle& cycle : find_cycles(graph.edges())) report_loop(std::move(cycle), graph, draft);
}

}  // namespace gasworks::content
