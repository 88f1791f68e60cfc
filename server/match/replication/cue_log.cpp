#include "server/match/replication/cue_log.h"

#include <algorithm>
#include <span>
#include <utility>

#include "sim/rules/world/bodies.h"
#include "sim/rules/world/stance.h"
#include "wire/entity_id.h"
#include "wire/messages/game.h"

namespace gasworks::match {

namespace {

// The side of the cube that is all that a listener is told of a sound's place.
constexpr float kRoughPlaceCm = 400;

bool is_in_plain_sight(const sim::Simulation& sim, const sim::Actor& viewer, sim::Vec3 point) {
  const sim::FogRules& fog = sim.pack().match.fog;
  const sim::Vec3 eyes = sim::eyes_of(sim.pack(), viewer);
  if (fog.radius > 0 && glm::distance(eyes, point) > fog.radius) return false;
  return fog.vision == sim::FogRules::Vision::kNone ||
         sim::geometry_in_sight_of(sim, viewer).line_of_sight(eyes, point);
}

}  // namespace

void CueLog::reserve(std::size_t entities) {
  latest_on_slot_.reserve(entities);
  chosen_.reserve(entities);
  carrying_.reserve(entities);
  fresh_.reserve(entities);
  encoded_.reserve(wire::kUsualEntityBytes * entities);
  entries_.reserve(4 * entities);
}

void CueLog::add(sim::Tick tick, const sim::CueFired& cue, bool has_location,
                 float audible_within) {
  entries_.push_back({tick, cue, has_location, audible_within});
}

void CueLog::publish(sim::Tick now, const Replicas& replicas) {
  now_ = now;
  // Stale entries stay until they are half of all, so that most ticks move none.
  if (!entries_.empty() && is_stale(entries_[entries_.size() / 2])) {
    std::erase_if(entries_, [&](const Entry& entry) { return is_stale(entry); });
  }
  first_fresh_ = entries_.size();
  while (first_fresh_ > 0 && entries_[first_fresh_ - 1].tick == now) --first_fresh_;

  fresh_.clear();
  carrying_.clear();
  encoded_.clear();
  latest_on_slot_.assign(replicas.slot_count(), kNoCue);
  for (const Entry& entry : std::span(entries_).subspan(first_fresh_)) {
    const auto place = static_cast<std::uint32_t>(fresh_.size());
    Fresh& fresh = fresh_.emplace_back();
    fresh.source = entry.cue.source;
    fresh.slot = replicas.find(entry.cue.actor);
    if (fresh.slot) fresh.earlier_on_slot = std::exchange(latest_on_slot_[*fresh.slot], place);
    if (entry.carries()) carrying_.push_back(place);
    fresh.encoded =
        wire::append_extent(encoded_, [&](wire::ProtoWriter out) { encode(out, entry, {}); });
  }
}

void CueLog::write(wire::ProtoWriter out, sim::Tick since, const Replicas& replicas,
                   const Audience& audience) {
  if (since + 1 < now_) write_missed(out, since, replicas, audience);
  if (fresh_.empty() || since >= now_) return;
  choose_fresh(replicas, audience);
  for (const std::uint32_t place : chosen_) {
    const sim::ActorId source = fresh_[place].source;
    if ((audience.predicted && source == audience.predicted) ||
        audience.vision.withholds(wire::entity_of(source))) {
      encode_for(out, entries_[first_fresh_ + place], audience);
    } else {
      out.encoded(fresh_[place].encoded.in(encoded_));
    }
  }
  for (const std::uint32_t place : carrying_) {
    write_actorless(out, entries_[first_fresh_ + place], audience);
  }
}

void CueLog::write_actorless(wire::ProtoWriter out, const Entry& entry,
                             const Audience& audience) const {
  if (audience.listener == nullptr) return;
  const float distance =
      glm::length(sim::Vec2(entry.cue.location - audience.listener->body.position));
  if (audience.radius_cm > 0 && distance > audience.radius_cm) return;
  if (!audience.vision.withholds(wire::entity_of(entry.cue.actor))) return;

  Entry told{.tick = entry.tick, .cue = {.cue = entry.cue.cue}, .has_location = true};
  if (entry.cue.is_of_place &&
      is_in_plain_sight(*audience.sim, *audience.listener, entry.cue.location)) {
    told.cue.location = entry.cue.location;
    told.cue.magnitude = entry.cue.magnitude;
    return encode(out, told, {});
  }
  // Whether it is heard must not tell more than the rough place does.
  told.cue.location = (glm::floor(entry.cue.location / kRoughPlaceCm) + 0.5F) * kRoughPlaceCm;
  if (glm::distance(told.cue.location, audience.listener->body.position) < entry.audible_within) {
    encode(out, told, {});
  }
}

void CueLog::encode_for(wire::ProtoWriter out, Entry entry, const Audience& audience) const {
  if (audience.vision.withholds(wire::entity_of(entry.cue.source))) entry.cue.source = {};
  encode(out, entry, audience.predicted);
}

void CueLog::write_missed(wire::ProtoWriter out, sim::Tick since, const Replicas& replicas,
                          const Audience& audience) const {
  const std::span earlier = std::span(entries_).first(first_fresh_);
  for (const Entry& entry :
       std::span(std::ranges::upper_bound(earlier, since, {}, &Entry::tick), earlier.end())) {
    if (is_stale(entry)) continue;
    const auto slot = replicas.find(entry.cue.actor);
    if (entry.cue.actor == audience.predicted || (slot && audience.seen.contains(*slot))) {
      encode_for(out, entry, audience);
    } else if (entry.carries()) {
      write_actorless(out, entry, audience);
    }
  }
}

// It walks the shorter list: the tick's cues, or the entities that the client knows.
void CueLog::choose_fresh(const Replicas& replicas, const Audience& audience) {
  chosen_.clear();
  if (fresh_.size() <= audience.interest.known().size()) {
    for (std::uint32_t place = 0; place < fresh_.size(); ++place) {
      const auto slot = fresh_[place].slot;
      const bool is_own = entries_[first_fresh_ + place].cue.actor == audience.predicted;
      if (slot && (is_own || audience.seen.contains(*slot))) chosen_.push_back(place);
    }
    return;
  }
  const auto choose_on = [&](Replicas::Slot slot) {
    for (auto at = latest_on_slot_[slot]; at != kNoCue; at = fresh_[at].earlier_on_slot) {
      chosen_.push_back(at);
    }
  };
  for (const Interest::Known& known : audience.interest.known()) choose_on(known.slot);
  if (const auto own = replicas.find(audience.predicted)) choose_on(*own);
  std::ranges::sort(chosen_);
}

void CueLog::encode(wire::ProtoWriter out, const Entry& entry, sim::ActorId predicted) const {
  using Fields = msg::Cue;
  const sim::CueFired& cue = entry.cue;
  out.nested(msg::Update::kCuesFieldNumber, [&] {
    out.varint(Fields::kTagFieldNumber, cue.cue.value);
    out.varint(Fields::kEntityFieldNumber, wire::entity_of(cue.actor));
    out.varint(Fields::kInstigatorFieldNumber, wire::entity_of(cue.source));
    if (std::isfinite(cue.magnitude)) out.real(Fields::kMagnitudeFieldNumber, cue.magnitude);
    if (entry.has_location) {
      out.nested(Fields::kLocationFieldNumber, [&] {
        out.real(msg::Vector::kXFieldNumber, cue.location.x);
        out.real(msg::Vector::kYFieldNumber, cue.location.y);
        out.real(msg::Vector::kZFieldNumber, cue.location.z);
      });
    }
    out.varint(Fields::kAgeTicksFieldNumber, now_ - entry.tick);
    if (predicted && cue.source == predicted) {
      out.varint(Fields::kPredictionKeyFieldNumber, cue.key);
    }
  });
}

}  // namespace gasworks::match
