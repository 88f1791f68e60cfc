// What a pack means by death, and which of its parts ask for the dead (rules L1 to L3).
#pragma once

#include <vector>

#include "sim/pack/pack.h"

namespace gasworks::sim {

class Mortality {
 public:
  Mortality() = default;
  // `dead` is State.Dead, if the pack has it.
  Mortality(const Pack& pack, TagId dead);

  bool is_dead(const Pawn& pawn, const TagCounts& tags) const {
    return tags.has(dead_) || pawn.respawn.when.selects(tags);
  }
  // Whether this tag alone would make it so.
  bool is_fatal(const Pack& pack, const Pawn& pawn, TagId tag) const;

  bool asks_for_dead(const TagQuery& query) const;
  // By a trigger, a required tag, a wait or a filter.
  bool asks_for_dead(AbilityId ability) const { return ability && asking_[ability.value]; }

 private:
  void find_signs(const Pack& pack);
  bool is_sign(TagId tag) const { return tag && signs_[tag.value]; }
  bool has_sign(const TagList& tags) const;
  bool asks(const Pack& pack, const GameplayAbility& ability) const;
  // Adds the lists of steps that it leads to.
  bool asks(const Pack& pack, Configurable& part, std::vector<StepId>& lists) const;

  TagId dead_;
  // By tag: those of the dead, and the events that tell of a death.
  std::vector<bool> signs_;
  // By ability.
  std::vector<bool> asking_;
};

}  // namespace gasworks::sim
