#include "sim/pack/game.h"

#include <algorithm>

#include "sim/pack/link.h"
#include "sim/pack/registry.h"

namespace gasworks::sim {
namespace {

template <class Definition>
NameIndex index_by_name(const std::vector<Definition>& definitions) {
  NameIndex index;
  std::uint32_t next = 0;
  for (const Definition& definition : definitions) index.add(definition.name, next++);
  return index;
}

template <class IdType>
IdType look_up(const NameIndex& index, std::string_view name) {
  const auto found = index.find(name);
  return found ? IdType::at(*found) : IdType{};
}

Problem resolve_functions(const Pack& pack, const Registry& registry,
                          std::vector<FormulaFunction>& functions) {
  for (const FunctionName& wanted : pack.functions) {
    const FormulaFunction* function = registry.find_function(wanted.name);
    if (function == nullptr || function->call == nullptr) {
      return "unknown formula function \"" + wanted.name + '"';
    }
    functions.push_back(*function);
  }
  for (const FormulaProgram& program : pack.programs) {
    for (const Instruction& instruction : program.code) {
      if (instruction.op != Op::kCall) continue;
      const FormulaFunction& function = functions[instruction.function.value];
      const std::size_t needed = function.arguments.size();
      if (function.variadic ? instruction.arguments < needed : instruction.arguments != needed) {
        return "wrong number of arguments for " + function.name;
      }
    }
  }
  return std::nullopt;
}

bool has_rolled_argument(const Game& game, Configurable& configurable) {
  const Parameters parameters = parameters_of(configurable);
  return std::ranges::any_of(parameters.all(), [&](const Parameter& parameter) {
    const auto* formula = std::get_if<Formula*>(&parameter.value);
    return formula != nullptr && game.rolls(**formula);
  });
}

Features features_of(const Pack& pack) {
  Features features{.concealment = pack.match.fog.radius > 0};
  for (const Pawn& pawn : pack.pawns) {
    (pawn.body.is_box() ? features.solid_boxes : features.solid_capsules) |=
        pawn.body.blocks_movement;
    features.concealment |= pawn.body.blocks_sight || !pawn.hidden_if.empty();
    features.true_sight |= pawn.true_sight.given;
  }
  for (const Item& item : pack.items) features.carried_items |= item.slot || !item.carried.empty();
  std::vector<bool> is_become(pack.pawns.size());
  std::vector<bool> is_listed(pack.attributes.size());
  for (const StepNode& node : pack.steps) {
    const StepTraits traits = node.step->traits();
    features.walkers |= traits.walks;
    features.needs_match |= traits.needs_match || traits.drops || pack.match.actor;
    if (!traits.becomes || is_become[traits.becomes.value]) continue;
    is_become[traits.becomes.value] = true;
    for (const BaseValue& value : pack[traits.becomes].attributes) {
      if (!pack[value.attribute].rules.is_kept() || is_listed[value.attribute.value]) continue;
      is_listed[value.attribute.value] = true;
      features.kept_for_later.push_back(value);
    }
  }
  return features;
}

}  // namespace

Game::Made Game::make(Pack pack, const Registry& registry,
                      const MakePathfinders& make_pathfinders) {
  std::vector<FormulaFunction> functions;
  Problem problem = link_pack(pack);
  if (!problem) problem = resolve_functions(pack, registry, functions);
  if (problem) return {.problem = std::move(*problem)};
  return {std::shared_ptr<const Game>(
      new Game(std::move(pack), std::move(functions), make_pathfinders))};
}

Game::Game(Pack pack, std::vector<FormulaFunction> functions,
           const MakePathfinders& make_pathfinders)
    : pack_(std::move(pack)), functions_(std::move(functions)) {
  for (const TargetingNode& node : pack_.targetings) {
    node.targeting->has_rolled_argument = has_rolled_argument(*this, *node.targeting);
  }

  bare_floor_.shape.floor = true;
  for (const Level& each : pack_.levels) geometries_.emplace_back(each.shape);
  geometries_.emplace_back(bare_floor_.shape);
  features_ = features_of(pack_);
  if (features_.walkers && make_pathfinders) pathfinders_ = make_pathfinders(pack_);

  tags_ = index_by_name(pack_.tags);
  for (const TagRedirect& redirect : pack_.tag_redirects) {
    tags_.add(redirect.from, redirect.to.value);
  }
  names_ = index_by_name(pack_.names);
  attributes_ = index_by_name(pack_.attributes);
  effects_ = index_by_name(pack_.effects);
  abilities_ = index_by_name(pack_.abilities);
  items_ = index_by_name(pack_.items);
  pawns_ = index_by_name(pack_.pawns);
  levels_ = index_by_name(pack_.levels);
  mortality_ = Mortality(pack_, find_tag("State.Dead"));
}

bool Game::rolls(const Formula& formula) const {
  return formula.program &&
         std::ranges::any_of(pack_[formula.program].code, [&](const Instruction& instruction) {
           return instruction.op == Op::kCall && function(instruction.function).rolls;
         });
}

const LevelGeometry& Game::geometry(LevelId id) const {
  return id ? geometries_[id.value] : geometries_.back();
}

const Pathfinder* Game::pathfinder(LevelId id) const {
  if (pathfinders_.empty()) return nullptr;
  return (id ? pathfinders_[id.value] : pathfinders_.back()).get();
}

TagId Game::find_tag(std::string_view name) const { return look_up<TagId>(tags_, name); }
NameId Game::find_name(std::string_view name) const { return look_up<NameId>(names_, name); }
AttributeId Game::find_attribute(std::string_view name) const {
  return look_up<AttributeId>(attributes_, name);
}
EffectId Game::find_effect(std::string_view name) const {
  return look_up<EffectId>(effects_, name);
}
AbilityId Game::find_ability(std::string_view name) const {
  return look_up<AbilityId>(abilities_, name);
}
ItemId Game::find_item(std::string_view name) const { return look_up<ItemId>(items_, name); }
PawnId Game::find_pawn(std::string_view name) const {
  const auto pawn = look_up<PawnId>(pawns_, name);
  return pack_.is_built_in(pawn) ? PawnId{} : pawn;
}

LevelId Game::find_level(std::string_view name) const { return look_up<LevelId>(levels_, name); }

}  // namespace gasworks::sim
