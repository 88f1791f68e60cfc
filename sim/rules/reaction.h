// Keeps a chain of reactions from running away (rule T3).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sim/core/ids.h"
#include "sim/core/limits.h"
#include "sim/state/work_meter.h"

namespace gasworks::sim {

class Simulation;

struct ReactionChain {
  struct Member {
    enum class Kind : std::uint8_t { kEffect, kAbility, kEvent };

    Kind kind = Kind::kEffect;
    std::uint16_t id = 0;
  };

  std::array<Member, kMaxReactionDepth> members{};
  std::size_t depth = 0;
  std::size_t length = 0;
  bool cut = false;
};

// One link, for as long as it lives. Only what starts something asks for one: ending and removing
// are never refused, so a cut leaves the books balanced. With no work left, none is allowed.
class Reaction {
 public:
  Reaction(Simulation& sim, ActorId actor, EffectId effect);
  Reaction(Simulation& sim, ActorId actor, AbilityId ability);
  Reaction(Simulation& sim, ActorId actor, TagId event);
  Reaction(const Reaction&) = delete;
  Reaction& operator=(const Reaction&) = delete;
  ~Reaction();

  bool allowed() const { return allowed_; }

 private:
  void link(Simulation& sim, ActorId actor, ReactionChain::Member member);

  ReactionChain& chain_;
  Payer payer_;
  bool allowed_ = false;
};

}  // namespace gasworks::sim
