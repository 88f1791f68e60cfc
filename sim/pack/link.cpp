#include "sim/pack/link.h"

#include "sim/core/list.h"
#include "sim/pack/precision.h"
#include "sim/pack/verify.h"

namespace gasworks::sim {
namespace {

// Linking holds effects against each other, so a small pack could ask for any amount of it.
class LinkingWork {
 public:
  void spend(std::uint64_t comparisons, const GameplayEffect& effect) {
    spent_ += comparisons;
    if (spent_ <= kLimit || problem_) return;
    problem_ = effect.name + ": here the pack goes past its limit of " + std::to_string(kLimit) +
               " operations to link its effects";
  }
  // Once there is one, the work must stop.
  const Problem& problem() const { return problem_; }

 private:
  static constexpr std::uint64_t kLimit = 400'000'000;
  std::uint64_t spent_ = 0;
  Problem problem_;
};

std::uint16_t keep_capture(GameplayEffect& effect, const Capture& capture, LinkingWork& work) {
  std::vector<Capture>& captures = effect.linked.captures;
  work.spend(1 + captures.size(), effect);
  // Two rolls are two values.
  const auto slot = capture.aspect == Capture::Aspect::kRoll
                        ? std::ssize(captures)
                        : std::find(captures.begin(), captures.end(), capture) - captures.begin();
  if (slot == std::ssize(captures)) {
    captures.push_back(capture);
    if (capture.searches()) ++effect.linked.searches;
  }
  return static_cast<std::uint16_t>(slot);
}

void mark_read_live(Pack& pack, const Capture& capture) {
  if (capture.tag) pack.tags[capture.tag.value].linked.read_live = true;
  if (capture.attribute) pack.attributes[capture.attribute.value].linked.read_live = true;
  if (capture.effect) pack.effects[capture.effect.value].linked.read_live = true;
  if (capture.ability) pack.abilities[capture.ability.value].linked.read_live = true;
}

void note_attribute_read(GameplayEffect& effect, const Capture& capture, LinkingWork& work) {
  std::vector<AttributeId>& read = capture.aspect == Capture::Aspect::kCurrent
                                       ? effect.linked.reads_current
                                       : effect.linked.reads_base;
  work.spend(1 + read.size(), effect);
  if (!contains(read, capture.attribute)) read.push_back(capture.attribute);
}

void link_formulas(Pack& pack, GameplayEffect& effect, LinkingWork& work) {
  for (const Formula* formula : formulas_of(effect)) {
    if (!formula->program) continue;
    for (Instruction& instruction : pack.programs[formula->program.value].code) {
      if (work.problem()) return;
      if (instruction.op == Op::kCaller) effect.linked.required_callers.push_back(instruction.tag);
      if (instruction.op != Op::kCapture) continue;
      const Capture& capture = instruction.capture;
      if (capture.attribute) note_attribute_read(effect, capture, work);
      if (capture.side != Side::kTarget || capture.snapshot) {
        instruction.capture_slot = keep_capture(effect, capture, work);
      } else if (!effect.is_instant()) {
        effect.linked.follows_target = true;
        mark_read_live(pack, capture);
      }
    }
  }
}

// An effect may apply another after their source has gone, and then has to know the source's last
// values on the other's behalf (rule E13).
void keep_captures_for_children(Pack& pack, LinkingWork& work) {
  std::vector<std::vector<EffectId>> parents(pack.effects.size());
  std::vector<EffectId> changed;
  for (std::size_t i = 0; i < pack.effects.size(); ++i) {
    for (const EffectId child : children_of(pack.effects[i])) {
      parents[child.value].push_back(EffectId::at(i));
    }
    changed.push_back(EffectId::at(i));
  }
  while (!changed.empty()) {
    const EffectId child = changed.back();
    changed.pop_back();
    const std::vector<Capture> needed = pack[child].linked.captures;
    for (const EffectId id : parents[child.value]) {
      GameplayEffect& parent = pack.effects[id.value];
      const std::size_t known = parent.linked.captures.size();
      work.spend(1 + needed.size(), parent);
      for (Capture capture : needed) {
        if (work.problem()) return;
        capture.snapshot = false;
        if (capture.side != Side::kTarget) keep_capture(parent, capture, work);
      }
      if (parent.linked.captures.size() != known) changed.push_back(id);
    }
  }
}

void watch_tags(Pack& pack, const TagList& tags, bool GameplayTag::Linked::*flag) {
  for (const TagId tag : tags) pack.tags[tag.value].linked.*flag = true;
}

std::size_t size_of(const TagQuery& query) {
  std::size_t size = 1 + query.all.size() + query.any.size() + query.none.size();
  for (const auto* nested : {&query.all_queries, &query.any_queries, &query.none_queries}) {
    for (const TagQuery& inner : *nested) size += size_of(inner);
  }
  return size;
}

Problem link_effects(Pack& pack) {
  std::vector<const TagQuery*> immunities;
  std::uint64_t immunity_size = 0;
  bool asks_of_sources = false;
  LinkingWork work;
  for (GameplayEffect& effect : pack.effects) {
    link_formulas(pack, effect, work);
    for (const TagQuery* query : {&effect.active_if, &effect.remove_if}) {
      watch_tags(pack, query->mentioned_tags(), &GameplayTag::Linked::watched_by_effects);
    }
    watch_tags(pack, effect.immunity_from.mentioned_tags(), &GameplayTag::Linked::asked_of_sources);
    asks_of_sources |= !effect.immunity_from.empty();
    if (effect.immunity.empty()) continue;
    immunities.push_back(&effect.immunity);
    immunity_size += size_of(effect.immunity);
  }
  keep_captures_for_children(pack, work);
  for (GameplayEffect& effect : pack.effects) {
    for (const Capture& capture : effect.linked.captures) {
      if (capture.snapshot || effect.is_instant()) continue;
      (capture.side == Side::kSource ? effect.linked.follows_source
                                     : effect.linked.follows_others) = true;
      mark_read_live(pack, capture);
    }
    work.spend(immunity_size * (1 + effect.tags.size() + effect.granted_tags.size()), effect);
    if (work.problem()) break;
    effect.linked.keeps_source_tags = asks_of_sources;
    effect.linked.may_meet_immunity =
        asks_of_sources ||
        std::any_of(immunities.begin(), immunities.end(), [&](const TagQuery* immunity) {
          return query_selects_effect(pack.tags, *immunity, effect);
        });
  }
  return work.problem();
}

void link_bounds(Pack& pack, const AttributeRules& rules) {
  for (const AttributeId bound : {rules.min.attribute, rules.max.attribute}) {
    if (bound) pack.attributes[bound.value].linked.bounds_others = true;
  }
}

// Constants are rounded as the attribute's values are, so that a value can equal its bound.
void link_precision(Pack& pack) {
  for (Attribute& attribute : pack.attributes) attribute.linked.exact = attribute.rules.is_kept();
  for (const Item& item : pack.items) {
    for (const ItemAttribute& own : item.attributes) {
      pack.attributes[own.attribute.value].linked.exact |= own.rules.is_kept();
    }
  }
  const auto is_exact = [&](AttributeId pool) { return pack[pool].linked.exact; };
  for (Attribute& attribute : pack.attributes) {
    attribute.linked.exact |= std::ranges::any_of(attribute.meta.drains, is_exact) ||
                              std::ranges::any_of(attribute.meta.fills, is_exact);
  }
  const auto round_constants = [](const Attribute& attribute, AttributeRules& rules) {
    for (double* number : {&rules.initial, &rules.min.number, &rules.max.number}) {
      *number = round_value(attribute, *number);
    }
  };
  for (Attribute& attribute : pack.attributes) round_constants(attribute, attribute.rules);
  for (Item& item : pack.items) {
    for (ItemAttribute& own : item.attributes) round_constants(pack[own.attribute], own.rules);
  }
}

// A step, and the one in whose list it stands.
struct PlacedStep {
  enum class Within : std::uint8_t { kBranch, kPin, kSequel };

  StepId id;
  StepId holder;
  Within within = Within::kBranch;
};

// Sets the continuation of every step of two lists. Returns them, each after its holder; or nothing
// if one is missing, or has been `seen`.
std::optional<std::vector<PlacedStep>> link_steps(Pack& pack, StepId run, StepId on_end,
                                                  std::vector<bool>& seen) {
  using Within = PlacedStep::Within;
  struct StepList {
    StepId first;
    StepId afterwards;
    StepId holder;
    Within within = Within::kBranch;
  };
  std::vector<StepList> lists{{run}, {on_end}};
  std::vector<PlacedStep> placed;
  while (!lists.empty()) {
    const StepList list = lists.back();
    lists.pop_back();
    for (StepId id = list.first; id; id = pack[id].next) {
      StepNode& node = pack.steps[id.value];
      if (seen[id.value] || !node.step) return std::nullopt;
      seen[id.value] = true;
      node.continuation = node.next ? node.next : list.afterwards;
      node.nested = {};
      placed.push_back({id, list.holder, list.within});
      const Parameters parameters = parameters_of(*node.step);
      for (const Parameter& parameter : parameters.all()) {
        if (const auto* pin = std::get_if<Pin*>(&parameter.value)) {
          lists.push_back(
              {(*pin)->first, {}, id, parameter.is_sequel ? Within::kSequel : Within::kPin});
          if (parameter.is_sequel) node.nested.sequel = (*pin)->first;
        } else if (const auto* branch = std::get_if<Branch*>(&parameter.value)) {
          lists.push_back({(*branch)->first, node.continuation, id});
        } else if (const auto* cases = std::get_if<std::vector<Case>*>(&parameter.value)) {
          for (const Case& each : **cases) {
            lists.push_back({each.branch.first, node.continuation, id});
          }
        }
      }
    }
  }
  return placed;
}

// Returns whether it reads what the ability's own steps change.
bool link_condition(Pack& pack, const Formula& condition) {
  if (!condition.program) return false;
  bool reads_own_values = false;
  for (const Instruction& each : pack[condition.program].code) {
    const bool reads_another = each.op == Op::kCapture && each.capture.side != Side::kSource;
    // The owner's attributes and tags are signalled to its tasks in any case.
    if (reads_another || (each.op == Op::kCapture && each.capture.searches())) {
      mark_read_live(pack, each.capture);
    }
    reads_own_values |= reads_another || each.op == Op::kVariable || each.op == Op::kDataField ||
                        (each.op == Op::kCall && each.arguments == 0);
  }
  return reads_own_values;
}

void link_ability_steps(Pack& pack, GameplayAbility& ability,
                        const std::vector<PlacedStep>& steps) {
  for (auto placed = steps.rbegin(); placed != steps.rend(); ++placed) {
    const StepNode& node = pack[placed->id];
    const Stake stake = node.step->stake();
    ability.linked.has_commit_step |= node.step->traits().commits;
    ability.linked.sells |= stake == Stake::kService || stake == Stake::kGoods;
    ability.linked.has_goods |= stake == Stake::kGoods;
    if (const Formula* condition = node.step->awaited()) {
      ability.linked.awaits_own_values |= link_condition(pack, *condition);
    }
    if (!placed->holder) continue;
    StepNode::Nested& nested = pack.steps[placed->holder.value].nested;
    (placed->within == PlacedStep::Within::kSequel ? nested.goods_in_sequel
                                                   : nested.goods_elsewhere) |= node.has_goods();
    if (placed->within != PlacedStep::Within::kBranch) continue;
    nested.has_branch = true;
    nested.may_end |= node.may_end();
  }
}

Problem link_abilities(Pack& pack) {
  constexpr const char* kMisplaced = "malformed pack: a step is missing, or stands in two places";
  constexpr auto kWatched = &GameplayTag::Linked::watched_by_abilities;
  std::vector<bool> seen(pack.steps.size());
  for (GameplayAbility& ability : pack.abilities) {
    const auto steps = link_steps(pack, ability.run, ability.on_end, seen);
    if (!steps) return kMisplaced;
    link_ability_steps(pack, ability, *steps);
    watch_tags(pack, ability.cancel_if.mentioned_tags(), kWatched);
    for (const AbilityTrigger& trigger : ability.triggers) {
      if (trigger.tag && trigger.kind != AbilityTrigger::Kind::kEvent) {
        watch_tags(pack, {trigger.tag}, kWatched);
      }
    }
    if (ability.activate_on == ActivateOn::kGrant) {
      watch_tags(pack, ability.blocked_tags, kWatched);
      watch_tags(pack, ability.required_tags, kWatched);
    }
    if (ability.cooldown) {
      watch_tags(pack, pack[ability.cooldown].granted_tags, &GameplayTag::Linked::marks_cooldown);
    }
  }
  // A task in a slice may name a step that no ability leads to, so those must not loop either.
  for (std::size_t step = 0; step < seen.size(); ++step) {
    if (!seen[step] && !link_steps(pack, StepId::at(step), {}, seen)) return kMisplaced;
  }
  for (const Pawn& pawn : pack.pawns)
    watch_tags(pack, pawn.respawn.when.mentioned_tags(), kWatched);
  return std::nullopt;
}

}  // namespace

Problem link_pack(Pack& pack) {
  if (Problem problem = verify_pack(pack)) return problem;
  for (GameplayTag& tag : pack.tags) tag.linked = {};
  for (Attribute& attribute : pack.attributes) attribute.linked = {};
  for (GameplayEffect& effect : pack.effects) effect.linked = {};
  for (GameplayAbility& ability : pack.abilities) ability.linked = {};
  for (const Attribute& attribute : pack.attributes) link_bounds(pack, attribute.rules);
  for (const Item& item : pack.items) {
    for (const ItemAttribute& attribute : item.attributes) link_bounds(pack, attribute.rules);
  }
  link_precision(pack);
  if (Problem problem = link_effects(pack)) return problem;
  return link_abilities(pack);
}

std::vector<const Formula*> formulas_of(const GameplayEffect& effect) {
  std::vector<const Formula*> formulas{&effect.duration, &effect.period, &effect.chance};
  for (const Modifier& modifier : effect.modifiers) formulas.push_back(&modifier.magnitude);
  for (const Execution& execution : effect.executions) {
    for (const NamedFormula& let : execution.let) formulas.push_back(&let.formula);
    formulas.push_back(&execution.when);
    for (const Modifier& modifier : execution.modifiers) formulas.push_back(&modifier.magnitude);
  }
  for (const GrantedAbility& granted : effect.grants) formulas.push_back(&granted.level);
  return formulas;
}

std::vector<EffectId> children_of(const GameplayEffect& effect) {
  std::vector<EffectId> children;
  const auto add = [&children](const std::vector<EffectId>& effects) {
    children.insert(children.end(), effects.begin(), effects.end());
  };
  add(effect.on_apply);
  add(effect.on_expire);
  add(effect.on_removed_early);
  add(effect.stacking.overflow);
  for (const Execution& execution : effect.executions) add(execution.effects);
  return children;
}

}  // namespace gasworks::sim
