#include "client/cpp/datagrams/entity_versions.h"

#include <string>
#include <utility>

#include "wire/packets/route.h"
#include "wire/packets/steps.h"
#include "wire/update_check.h"

namespace gasworks::client {
namespace {

std::string never_had(std::uint32_t id) {
  return "packet: entity " + std::to_string(id) + " has a baseline that was not acknowledged";
}

}  // namespace

wire::Problem EntityVersions::apply(const msg::ServerPacket& packet, wire::ProtoWriter out) {
  const msg::Update& update = packet.update();
  out.nested_if_any(msg::Update::kRemovedEntitiesFieldNumber, [&] {
    for (const std::uint32_t id : update.removed_entities()) {
      if (entities_.erase(id) > 0) out.element(id);
    }
  });

  teleported_at_.clear();
  for (int i = 0; i + 1 < packet.teleports_size(); i += 2) {
    teleported_at_[packet.teleports(i)] = update.tick() - packet.teleports(i + 1);
  }
  if (wire::Problem problem = apply_part(packet, update, packet.baseline_age(), out))
    return problem;
  for (const msg::OlderChanges& older : packet.older()) {
    if (wire::Problem problem = apply_part(packet, older.update(), older.baseline_age(), out))
      return problem;
  }
  return std::nullopt;
}

wire::Problem EntityVersions::apply_part(const msg::ServerPacket& packet, const msg::Update& part,
                                         std::uint32_t baseline_age, wire::ProtoWriter out) {
  const sim::Tick tick = packet.update().tick();
  const sim::Tick baseline = wire::baseline_of(tick, baseline_age);
  for (const msg::Entity& change : part.entities()) {
    auto view = std::make_shared<wire::EntityView>();
    if (!change.has_appearance()) {
      const Version* from = at_baseline(change.id(), baseline);
      if (from == nullptr) return never_had(change.id());
      *view = *from->view;
      view->pose = from->pose;
    }
    wire::apply_entity(*view, change, tick);
    if (wire::Problem problem = add(packet, change.id(), {view->pose, view}, out)) return problem;
  }

  for (std::string_view steps = part.steps(); !steps.empty();) {
    const std::optional<wire::Step> step = wire::take_step(steps);
    if (!step) return "packet: the last step is cut short";
    const Version* from = at_baseline(step->entity, baseline);
    if (from == nullptr) return never_had(step->entity);
    const Version moved{wire::advance(from->pose, step->change), from->view};
    if (wire::Problem problem = add(packet, step->entity, moved, out)) return problem;
  }
  return std::nullopt;
}

// An entity's baseline never goes back, so what is older has had its day.
const EntityVersions::Version* EntityVersions::at_baseline(std::uint32_t id, sim::Tick baseline) {
  const auto entity = entities_.find(id);
  if (entity == entities_.end()) return nullptr;
  entity->second.forget_before(baseline);
  const Version* version = entity->second.at(baseline);
  return version != nullptr && version->view ? version : nullptr;
}

wire::Problem EntityVersions::add(const msg::ServerPacket& packet, std::uint32_t id,
                                  Version version, wire::ProtoWriter out) {
  const sim::Tick tick = packet.update().tick();
  wire::Versions<Version>& versions = entities_[id];
  if (entities_.size() > wire::kMaxViewEntries) return "packet: there are too many entities";
  if (versions.newest_tick() == tick)
    return "packet: entity " + std::to_string(id) + " is in it twice";

  const Version& last = versions.newest();
  const auto teleport = teleported_at_.find(id);
  const bool has_jumped =
      teleport != teleported_at_.end() && teleport->second > versions.newest_tick();
  const wire::Pose step = wire::difference(last.pose, version.pose);
  if (last.view == version.view && !has_jumped) {
    if (step != wire::Pose{}) wire::write_entity_step(out, id, step);
  } else {
    const sim::Time now = sim::time_of(tick, tick_rate_);
    wire::read_public_state(*version.view, tick_rate_, after_);
    after_.teleports = has_jumped ? 1 : 0;
    if (last.view) wire::read_public_state(*last.view, tick_rate_, before_);
    if (!last.view || before_.appearance != after_.appearance) {
      wire::write_whole_entity(out, id, version.pose, after_, now);
    } else if (before_ != after_ || step != wire::Pose{}) {
      wire::write_entity_change(out, id, step, before_, after_, now);
    }
  }

  versions.keep_at_most(wire::kUpdatesInMemory);
  versions.add(tick) = std::move(version);
  return std::nullopt;
}

}  // namespace gasworks::client
