// A pack made ready to play. It never changes, so all matches and threads share one.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/name_index.h"
#include "sim/geometry/level_geometry.h"
#include "sim/pack/function.h"
#include "sim/pack/mortality.h"
#include "sim/pack/pack.h"
#include "sim/pack/pathfinder.h"

namespace gasworks::sim {

class Registry;

// What a pack does not use costs its matches nothing.
struct Features {
  bool solid_boxes = false;
  bool solid_capsules = false;
  // Something other than the level can hide an actor.
  bool concealment = false;
  bool true_sight = false;
  bool walkers = false;
  // Some item acts from outside the hand.
  bool carried_items = false;
  // Abilities deal with the match itself, or with what lies on its ground.
  bool needs_match = false;
  // The kept attributes of the pawns that a player may become. It has them from the start, so that
  // its profile's values are loaded.
  std::vector<BaseValue> kept_for_later;
};

class Game {
 public:
  // One or the other.
  struct Made {
    std::shared_ptr<const Game> game;
    std::string problem;
  };

  // Links the pack and builds its levels, unless it is malformed or calls a function that the
  // registry lacks. The registry is not needed afterwards.
  static Made make(Pack pack, const Registry& registry,
                   const MakePathfinders& make_pathfinders = {});

  const Pack& pack() const { return pack_; }
  const FormulaFunction& function(FunctionId id) const { return functions_[id.value]; }
  // Whether it calls a function that rolls (rule T4).
  bool rolls(const Formula& formula) const;
  const Mortality& mortality() const { return mortality_; }

  // No id is a bare floor.
  const Level& level(LevelId id) const { return id ? pack_[id] : bare_floor_; }
  const LevelGeometry& geometry(LevelId id) const;
  // Null if it was given none.
  const Pathfinder* pathfinder(LevelId id) const;
  const Features& features() const { return features_; }

  // Without regard to case. No id if there is no such name. A tag is also found by its old names.
  TagId find_tag(std::string_view name) const;
  NameId find_name(std::string_view name) const;
  AttributeId find_attribute(std::string_view name) const;
  EffectId find_effect(std::string_view name) const;
  AbilityId find_ability(std::string_view name) const;
  ItemId find_item(std::string_view name) const;
  PawnId find_pawn(std::string_view name) const;
  LevelId find_level(std::string_view name) const;

 private:
  Game(Pack pack, std::vector<FormulaFunction> functions, const MakePathfinders& make_pathfinders);

  Pack pack_;
  std::vector<FormulaFunction> functions_;
  Mortality mortality_;
  Level bare_floor_;
  // One for each level, and then the bare floor's.
  std::vector<LevelGeometry> geometries_;
  Pathfinders pathfinders_;
  Features features_;
  NameIndex tags_, names_, attributes_, effects_, abilities_, items_, pawns_, levels_;
};

}  // namespace gasworks::sim
