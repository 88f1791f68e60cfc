// What an actor's owner may know of its ability system, beyond the public state.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/core/list.h"
#include "sim/core/time.h"
#include "wire/messages/proto_writer.h"
#include "wire/view/public_state.h"

namespace gasworks::wire {

// The lists are flat, so that filling them again allocates nothing. Each is sorted by the first
// member of its elements, but for `bindings`, `target_requests` and the abilities of a whole slice.
struct OwnState {
  struct Attribute {
    std::uint32_t attribute = 0;
    double value = 0;
    double base = 0;
    friend bool operator==(const Attribute&, const Attribute&) = default;
  };
  struct Binding {
    std::uint32_t ability = 0;
    std::uint32_t input = 0;
    friend bool operator==(const Binding&, const Binding&) = default;
  };
  struct ItemAttribute {
    std::uint32_t slot = 0;
    AttributeValue value;
    friend bool operator==(const ItemAttribute&, const ItemAttribute&) = default;
  };

  OwnStateFields fields;
  sim::List<Attribute, 16> attributes;
  IdSet tags;
  sim::List<AbilitySpecFields, 16> abilities;
  sim::List<Binding, 16> bindings;
  sim::List<ActiveEffectFields, 16> effects;
  sim::List<InventorySlotFields, 4> slots;
  sim::List<ItemAttribute, 8> item_attributes;
  std::optional<std::uint32_t> equipped_slot;
  sim::List<TargetRequestFields, 4> target_requests;
};

// A cooldown that never ends has kLongestDuration left.
sim::Duration cooldown_left(const AbilitySpecFields& ability, sim::Time now);
// None if it lasts until it is removed.
std::optional<sim::Duration> time_left(const ActiveEffectFields& effect, sim::Time now);

// Writes Update.own, or nothing if nothing changed.
void write_own_change(ProtoWriter out, const OwnState& before, const OwnState& after);

}  // namespace gasworks::wire
