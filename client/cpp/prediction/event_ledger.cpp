#include "client/cpp/prediction/event_ledger.h"

#include <algorithm>

namespace gasworks::client {
namespace {

EventKind undoing_of(EventKind kind) {
  if (kind == EventKind::kCueExecuted) return EventKind::kCueUndone;
  return kind == EventKind::kMontageStarted ? EventKind::kMontageUndone : EventKind::kAbilityUndone;
}

}  // namespace

EventLedger::EventLedger(int tick_rate, std::vector<Event>& told)
    : tolerance_(static_cast<sim::Tick>(std::max(tick_rate / 3, 2))), told_(told) {}

void EventLedger::predict(const Event& event, sim::Tick tick, bool local) {
  if (const auto entry = nearest(event, tick, true); entry != entries_.end()) {
    entry->tick = tick;
    entry->in_doubt = false;
    return;
  }
  entries_.push_back({event, tick, local});
  // The start of a montage is told when the state shows it.
  if (event.kind != EventKind::kMontageStarted) told_.push_back(event);
}

bool EventLedger::confirm(const Event& event, sim::Tick tick) {
  const auto entry = nearest(event, tick, false);
  if (entry == entries_.end()) return false;
  entries_.erase(entry);
  return true;
}

void EventLedger::doubt_all() {
  for (Entry& entry : entries_) entry.in_doubt = true;
}

void EventLedger::settle(sim::Tick tick) {
  std::erase_if(entries_, [&](const Entry& entry) {
    if (!entry.in_doubt && entry.tick > tick) return false;
    if (entry.local && entry.tick <= tick) return true;
    // An update that covers many ticks has every verdict, but not stale cues or past montages.
    const bool knowable = entry.tick >= tick || entry.event.kind == EventKind::kAbilityActivated;
    if (knowable) {
      told_.push_back(entry.event);
      told_.back().kind = undoing_of(entry.event.kind);
    }
    return true;
  });
}

std::vector<EventLedger::Entry>::iterator EventLedger::nearest(const Event& event, sim::Tick tick,
                                                               bool only_in_doubt) {
  auto best = entries_.end();
  sim::Tick best_distance = tolerance_ + 1;
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    const Event& told = entry->event;
    if ((only_in_doubt && !entry->in_doubt) || told.kind != event.kind || told.id != event.id ||
        told.entity != event.entity || told.other != event.other) {
      continue;
    }
    // A key is proof, however long a stall kept its command from the server.
    const bool same_key = event.key != 0 && told.key == event.key;
    const sim::Tick apart = std::max(entry->tick, tick) - std::min(entry->tick, tick);
    const sim::Tick distance = same_key ? std::min(apart, tolerance_) : apart;
    if (distance < best_distance) {
      best = entry;
      best_distance = distance;
    }
  }
  return best;
}

}  // namespace gasworks::client
