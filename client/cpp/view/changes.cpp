#include "client/cpp/view/changes.h"

#include <algorithm>
#include <cmath>

namespace gasworks::client {
namespace {

// A montage that is off by less than this has only drifted with the clocks.
constexpr float kMontageDriftSeconds = 0.15F;

struct ChangeTeller {
  EntityId entity;
  std::vector<Event>& events;

  void tell(EventKind kind, Id id, double value = 0) const {
    events.push_back({.kind = kind, .entity = entity, .id = id, .value = value});
  }

  void missing(const std::vector<Id>& ids, const std::vector<Id>& from, EventKind kind) const {
    for (const Id id : ids) {
      if (!std::ranges::binary_search(from, id)) tell(kind, id);
    }
  }

  void montage(const MontagePlayback& before, const MontagePlayback& after, float elapsed) const {
    if (before.montage == after.montage) {
      if (after.montage == kNoId) return;
      const float drift = kMontageDriftSeconds * after.rate;
      const float played = elapsed * after.rate;
      if (std::abs(after.position - before.position - played) <= drift) return;
      const bool restarted = after.position < before.position && after.position <= played + drift;
      if (!restarted) return tell(EventKind::kMontageJumped, after.montage, after.position);
    }
    if (before.montage != kNoId) tell(EventKind::kMontageStopped, before.montage);
    if (after.montage != kNoId) tell(EventKind::kMontageStarted, after.montage, after.position);
  }

  void all(const Entity& before, const Entity& after, float elapsed) const {
    for (const AttributeValue& now : after.attributes) {
      if (find_attribute(before, now.attribute) == now.value) continue;
      tell(EventKind::kAttributeChanged, now.attribute, now.value);
    }
    missing(before.tags, after.tags, EventKind::kTagRemoved);
    missing(after.tags, before.tags, EventKind::kTagAdded);
    missing(before.cues, after.cues, EventKind::kCueRemoved);
    missing(after.cues, before.cues, EventKind::kCueAdded);
    montage(before.montage, after.montage, elapsed);
  }
};

}  // namespace

void tell_changes(std::span<const Entity> before, std::span<const Entity> after,
                  float elapsed_seconds, std::vector<Event>& events) {
  const Entity nothing;
  auto old = before.begin();
  auto next = after.begin();
  while (old != before.end() || next != after.end()) {
    if (next == after.end() || (old != before.end() && old->id < next->id)) {
      const ChangeTeller teller{old->id, events};
      teller.all(*old++, nothing, elapsed_seconds);
      teller.tell(EventKind::kEntityRemoved, kNoId);
    } else if (old == before.end() || next->id < old->id) {
      const ChangeTeller teller{next->id, events};
      teller.tell(EventKind::kEntityAdded, kNoId);
      teller.all(nothing, *next++, elapsed_seconds);
    } else {
      const ChangeTeller teller{next->id, events};
      teller.all(*old++, *next++, elapsed_seconds);
    }
  }
}

}  // namespace gasworks::client
