// Each entity as the latest packets left it, from which its change since the last is worked out.
#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>

#include "wire/messages/game.h"
#include "wire/messages/proto_writer.h"
#include "wire/packets/versions.h"
#include "wire/problem.h"
#include "wire/world_view.h"

namespace gasworks::client {

class EntityVersions {
 public:
  explicit EntityVersions(int tick_rate) : tick_rate_(tick_rate) {}

  // Writes Update.removed_entities and Update.entities, as changes to the packet applied before.
  [[nodiscard]] wire::Problem apply(const msg::ServerPacket& packet, wire::ProtoWriter out);

 private:
  struct Version {
    wire::Pose pose;
    // All but the pose, which most versions share. Null before the entity has appeared.
    std::shared_ptr<const wire::EntityView> view;
  };

  wire::Problem apply_part(const msg::ServerPacket& packet, const msg::Update& part,
                           std::uint32_t baseline_age, wire::ProtoWriter out);
  // Null if the entity was not had then.
  const Version* at_baseline(std::uint32_t id, sim::Tick baseline);
  wire::Problem add(const msg::ServerPacket& packet, std::uint32_t id, Version version,
                    wire::ProtoWriter out);

  int tick_rate_;
  std::unordered_map<std::uint32_t, wire::Versions<Version>> entities_;
  // Of the packet in hand.
  std::unordered_map<std::uint32_t, sim::Tick> teleported_at_;

  // Kept for their memory.
  wire::PublicState before_;
  wire::PublicState after_;
};

}  // namespace gasworks::client
