#include "server/match/replication/cue_log.h"

#include <algorithm>

#include "gasworks/v1/game.pb.h"
#include "wire/entity_id.h"

namespace gasworks::match {

void CueLog::add(sim::Tick tick, const sim::CueFired& cue, bool has_location) {
  entries_.push_back({.tick = tick, .cue = cue, .has_location = has_location});
}

void CueLog::publish(sim::Tick now, const Replicas& replicas) {
  now_ = now;
  const auto is_stale = [&](const Entry& entry) { return now - entry.tick > max_age_; };
  entries_.erase(entries_.begin(), std::ranges::partition_point(entries_, is_stale));

  encoded_.clear();
  for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->tick == now; ++entry) {
    entry->slot = replicas.find(entry->cue.actor);
    entry->offset = encoded_.size();
    encode(wire::ProtoWriter(encoded_), *entry, false);
    entry->size = encoded_.size() - entry->offset;
  }
}

void CueLog::write(wire::ProtoWriter out, sim::Tick since, const Replicas& replicas,
                   const Interest& interest, sim::ActorId predicted) const {
  auto entry = entries_.end();
  while (entry != entries_.begin() && (entry - 1)->tick > since) --entry;

  for (; entry != entries_.end(); ++entry) {
    const bool is_fresh = entry->tick == now_;
    const auto slot = is_fresh ? entry->slot : replicas.find(entry->cue.actor);
    if (entry->cue.actor != predicted && !(slot && interest.knows(replicas, *slot))) continue;

    const bool with_key = predicted && entry->cue.source == predicted;
    if (is_fresh && !with_key) {
      out.encoded(std::string_view(encoded_).substr(entry->offset, entry->size));
    } else {
      encode(out, *entry, with_key);
    }
  }
}

void CueLog::encode(wire::ProtoWriter out, const Entry& entry, bool with_key) const {
  using Fields = v1::Cue;
  const sim::CueFired& cue = entry.cue;
  out.nested(v1::Update::kCuesFieldNumber, [&] {
    out.varint(Fields::kTagFieldNumber, cue.cue.value);
    out.varint(Fields::kEntityFieldNumber, wire::entity_of(cue.actor));
    out.varint(Fields::kInstigatorFieldNumber, wire::entity_of(cue.source));
    if (std::isfinite(cue.magnitude)) out.real(Fields::kMagnitudeFieldNumber, cue.magnitude);
    if (entry.has_location) {
      out.nested(Fields::kLocationFieldNumber, [&] {
        out.real(v1::Vector::kXFieldNumber, cue.location.x);
        out.real(v1::Vector::kYFieldNumber, cue.location.y);
        out.real(v1::Vector::kZFieldNumber, cue.location.z);
      });
    }
    out.varint(Fields::kAgeTicksFieldNumber, now_ - entry.tick);
    if (with_key) out.varint(Fields::kPredictionKeyFieldNumber, cue.key);
  });
}

}  // namespace gasworks::match
