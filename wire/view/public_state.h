// What everybody may know of an entity. What is not in here is never sent to another player.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "sim/core/list.h"
#include "sim/core/time.h"
#include "wire/messages/proto_writer.h"
#include "wire/pose.h"
#include "wire/view/fields.h"

namespace gasworks::wire {

struct AttributeValue {
  std::uint32_t attribute = 0;
  double value = 0;

  friend bool operator==(const AttributeValue&, const AttributeValue&) = default;
};

// Constant while a montage plays on, so that only its start, its jumps and its end are sent.
struct MontageState {
  std::optional<std::uint32_t> montage;
  float rate = 0;
  // It was `position` seconds in at time `since`.
  float position = 0;
  sim::Time since{};

  float position_at(sim::Time now) const {
    return position + static_cast<float>(sim::to_seconds(now - since)) * rate;
  }

  friend bool operator==(const MontageState&, const MontageState&) = default;
};

// Room for an entity's share of an update. Few take more.
inline constexpr std::size_t kUsualEntityBytes = 48;

// Sorted.
using IdSet = sim::List<std::uint32_t, 12>;

// All but the pose, which changes far more often. Lists are sorted by id.
struct PublicState {
  AppearanceFields appearance;
  EntityFields fields;
  std::uint32_t teleports = 0;
  sim::List<AttributeValue, 8> attributes;
  IdSet tags;
  IdSet cues;
  MontageState montage;
  std::optional<std::uint32_t> item;

  friend bool operator==(const PublicState&, const PublicState&) = default;
};

// Each writes one element of Update.entities.
void write_whole_entity(ProtoWriter out, std::uint32_t id, const Pose& pose,
                        const PublicState& state, sim::Time now);
// The appearance must be the same.
void write_entity_change(ProtoWriter out, std::uint32_t id, const Pose& step,
                         const PublicState& before, const PublicState& after, sim::Time now);
void write_entity_step(ProtoWriter out, std::uint32_t id, const Pose& step);

// The same as the last, as numbers of Update.moves.
void write_move(ProtoWriter out, std::uint32_t id, const Pose& step);

// The two packed lists by which a sorted set of ids changes.
void write_set_change(ProtoWriter out, int added_field, int removed_field, const IdSet& before,
                      const IdSet& after);
void write_attribute_value(ProtoWriter out, int field, AttributeValue value);

}  // namespace gasworks::wire
