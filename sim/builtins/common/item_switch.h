// Which changes of the equipped item are possible (rule D9).
#pragma once

#include "sim/state/actor.h"

namespace gasworks::sim {

inline bool can_switch(const Actor& actor, const TargetData& data) {
  return data.kind == TargetDataKind::kItemSwitch && data.from_slot == actor.equipped &&
         data.to_slot != data.from_slot && data.to_slot >= 0 &&
         data.to_slot < std::ssize(actor.inventory) && actor.inventory[data.to_slot].item;
}

}  // namespace gasworks::sim
