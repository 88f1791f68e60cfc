#include "client/cpp/view/remote_world.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/cpp/view/convert.h"
#include "client/cpp/view/show_actor.h"
#include "client/cpp/view/show_fields.h"

namespace gasworks::client {
namespace {

constexpr Duration kLongestWaitForTurn{200'000};

void show_pose(const wire::Pose& from, const wire::Pose& to, float share, Entity& entity) {
  entity.position = shown(from.position() + (to.position() - from.position()) * share);
  const float turn = std::remainder(to.yaw_degrees() - from.yaw_degrees(), 360.0F);
  entity.aim = {from.yaw_degrees() + turn * share,
                std::lerp(from.pitch_degrees(), to.pitch_degrees(), share)};
}

void show_facts(const wire::EntityView& view, Entity& entity) {
  show_appearance(wire::read_fields(view.appearance), entity);
  show_fields(view.fields, entity);
  show_fields(wire::OwnStateFields{}, entity);
  entity.attributes.clear();
  for (const auto& [id, value] : view.attributes) entity.attributes.push_back({id, value});
  entity.tags.assign(view.tags.begin(), view.tags.end());
  entity.cues.assign(view.cues.begin(), view.cues.end());
  entity.item = view.item.value_or(kNoId);
}

}  // namespace

RemoteWorld::RemoteWorld(const msg::Welcome& welcome, ContentCache::Entry content)
    : content_(std::move(content)),
      tick_rate_(static_cast<int>(welcome.tick_rate())),
      self_(welcome.entity()),
      clock_(welcome) {}

wire::Problem RemoteWorld::apply(const msg::Update& update, Duration now) {
  for (const EntityId id : update.removed_entities()) {
    const auto leaving = view_.entities.find(id);
    if (leaving != view_.entities.end()) tracks_.at(id).departed = leaving->second;
  }
  for (const msg::Entity& changed : update.entities()) {
    const auto placed =
        changed.teleported() ? view_.entities.find(changed.id()) : view_.entities.end();
    if (placed == view_.entities.end() || changed.id() == self_) continue;
    Track& track = tracks_.at(changed.id());
    track.before_placing = placed->second;
    track.placed_at = sim::time_of(update.tick(), tick_rate_);
  }
  if (wire::Problem problem = wire::apply_update(view_, update, content_->tables)) return problem;
  clock_.on_update(update.tick(), now);
  record_samples(update.entities_pending());
  return std::nullopt;
}

void RemoteWorld::record_samples(bool some_are_pending) {
  for (const auto& [id, entity] : view_.entities) {
    Track& track = tracks_[id];
    track.departed.reset();
    // One that seems to stand still may only be waiting for its turn, and is to glide to where that
    // puts it.
    if (some_are_pending && !track.samples.empty() && entity.placed_at != view_.tick) {
      const Sample& last = track.samples.back();
      if (last.pose == entity.pose && last.crouched == entity.fields.crouched &&
          clock_.newest() - last.time < kLongestWaitForTurn) {
        continue;
      }
    }
    track.samples.push_back(
        {clock_.newest(), entity.pose, entity.placed_at == view_.tick, entity.fields.crouched});
    const auto ahead =
        std::ranges::upper_bound(track.samples, clock_.earliest(), {}, &Sample::time);
    if (ahead != track.samples.begin()) track.samples.erase(track.samples.begin(), ahead - 1);
  }
  std::erase_if(tracks_, [&](const auto& entry) {
    return entry.second.departed && entry.second.samples.back().time < clock_.earliest();
  });
}

void RemoteWorld::show_others(Refill<Entity>& entities) const {
  for (const auto& [id, track] : tracks_) {
    if (id == self_ || track.samples.front().time > clock_.time()) continue;
    if (track.departed && track.samples.back().time < clock_.time()) continue;
    // A newer server may have kinds that this game cannot draw.
    const msg::EntityKind kind = view_of(id, track).appearance.kind();
    if (kind < 0 || kind > msg::kLastEntityKind) continue;
    show_track(id, track, entities.next());
  }
}

void RemoteWorld::show_entity(EntityId id, Entity& entity) const {
  show_track(id, tracks_.at(id), entity);
}

const wire::EntityView& RemoteWorld::view_of(EntityId id, const Track& track) const {
  if (track.before_placing && clock_.time() < track.placed_at) return *track.before_placing;
  return track.departed ? *track.departed : view_.entities.at(id);
}

void RemoteWorld::show_track(EntityId id, const Track& track, Entity& entity) const {
  const wire::EntityView& view = view_of(id, track);
  entity.id = id;
  show_facts(view, entity);

  const auto to = std::ranges::upper_bound(track.samples, clock_.time(), {}, &Sample::time);
  const auto from = to == track.samples.begin() ? to : to - 1;
  if (to == track.samples.end() || to == from || to->placed) {
    show_pose(from->pose, from->pose, 0, entity);
  } else {
    const float share = shown(clock_.time() - from->time) / shown(to->time - from->time);
    show_pose(from->pose, to->pose, share, entity);
  }

  entity.crouched = from->crouched;
  entity.montage = {};
  if (!view.montage.has_montage()) return;
  const float played = shown(clock_.newest() - sim::time_of(view.montage_at, tick_rate_));
  entity.montage = {view.montage.montage(),
                    view.montage.position_seconds() + played * view.montage.rate(),
                    view.montage.rate()};
}

}  // namespace gasworks::client
