// An ability as a pack defines it (rules B1 to B11).
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/time.h"
#include "sim/pack/effect_container.h"
#include "sim/pack/formula.h"
#include "sim/pack/tag_query.h"

namespace gasworks::sim {

enum class ActivateOn : std::uint8_t { kPress, kHeld, kRelease, kGrant };
enum class NetPolicy : std::uint8_t { kLocalPredicted, kLocalOnly, kServerInitiated, kServerOnly };
enum class Instancing : std::uint8_t { kPerActor, kPerExecution };

// What a client may ask for (rule B8).
enum class SecurityPolicy : std::uint8_t {
  kClientOrServer,
  kServerOnlyExecution,
  kServerOnlyTermination,
  kServerOnly,
};

struct AbilityTrigger {
  enum class Kind : std::uint8_t { kEvent, kTagAdded, kTagPresent };

  Kind kind = Kind::kEvent;
  TagId tag;
  // The event's instigator's tags, with those of the effect that caused it; and its target's.
  TagQuery source_tags;
  TagQuery target_tags;
};

struct GameplayAbility {
  std::string name;
  TagList tags;
  TagList owned_tags;
  TagList required_tags;
  TagList blocked_tags;
  TagList cancels;
  TagList blocks;
  TagQuery cancel_if;
  Formula when = formula_default(1);
  // The loader makes effects of `{Mana: 10}` and of a number of seconds.
  EffectId cost;
  EffectId cooldown;
  std::vector<AbilityTrigger> triggers;
  ActivateOn activate_on = ActivateOn::kPress;
  // A press that is refused is tried again for this long.
  Duration input_buffer{};
  NetPolicy net = NetPolicy::kLocalPredicted;
  SecurityPolicy security = SecurityPolicy::kServerOnlyTermination;
  Instancing instancing = Instancing::kPerActor;
  bool retrigger = false;
  bool stay_active = false;
  std::vector<EffectContainer> containers;
  // The first step of each list.
  StepId run;
  StepId on_end;

  // Set by link_pack.
  struct Linked {
    // Rule B5.
    bool has_commit_step = false;
    // Whether it has a step that may be in vain, and one that deals in goods (rule B15).
    bool sells = false;
    bool has_goods = false;
    // Whether a task's condition reads its variables, its target data or its target.
    bool awaits_own_values = false;
    // Whether anything follows its `ability_level`.
    bool read_live = false;
  } linked;
};

}  // namespace gasworks::sim
