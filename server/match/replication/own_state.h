// What a thin client is told of its own ability system, beyond the public state.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "server/match/replication/public_state.h"
#include "sim/core/list.h"
#include "sim/core/time.h"
#include "wire/proto_writer.h"

namespace gasworks::match {

// The lists are flat, so that filling them again allocates nothing. Each is sorted by the first
// member of its elements, but for `bindings` and `target_requests`.
struct OwnState {
  struct Attribute {
    std::uint32_t attribute = 0;
    double value = 0;
    double base = 0;
    friend bool operator==(const Attribute&, const Attribute&) = default;
  };
  struct Ability {
    std::uint32_t ability = 0;
    std::uint32_t level = 0;
    bool active = false;
    sim::Time cooldown_ends_at{};
    sim::Duration cooldown_duration{};
    std::uint32_t charges = 0;
    friend bool operator==(const Ability&, const Ability&) = default;
  };
  struct Binding {
    std::uint32_t ability = 0;
    std::uint32_t input = 0;
    friend bool operator==(const Binding&, const Binding&) = default;
  };
  struct Effect {
    std::uint32_t handle = 0;
    std::uint32_t effect = 0;
    std::uint32_t stacks = 0;
    sim::Time ends_at{};
    bool inhibited = false;
    std::uint32_t source = 0;
    friend bool operator==(const Effect&, const Effect&) = default;
  };
  struct Slot {
    std::uint32_t slot = 0;
    std::uint32_t item = 0;
    friend bool operator==(const Slot&, const Slot&) = default;
  };
  struct ItemAttribute {
    std::uint32_t slot = 0;
    AttributeValue value;
    friend bool operator==(const ItemAttribute&, const ItemAttribute&) = default;
  };
  struct TargetRequest {
    std::uint32_t ability = 0;
    std::uint64_t prediction_key = 0;
    std::string_view kind;  // Lives as long as the pack.
    bool needs_confirmation = false;
    friend bool operator==(const TargetRequest&, const TargetRequest&) = default;
  };

  sim::List<Attribute, 16> attributes;
  IdSet tags;
  sim::List<Ability, 16> abilities;
  sim::List<Binding, 16> bindings;
  sim::List<Effect, 16> effects;
  sim::List<Slot, 4> slots;
  sim::List<ItemAttribute, 8> item_attributes;
  std::optional<std::uint32_t> equipped_slot;
  sim::List<TargetRequest, 4> target_requests;
};

// Writes Update.own, or nothing if nothing changed.
void write_own_change(wire::ProtoWriter out, const OwnState& before, const OwnState& after);

}  // namespace gasworks::match
