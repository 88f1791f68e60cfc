#include "server/match/packets/newsletter.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "wire/messages/game.h"

namespace gasworks::match {

namespace {

// At 10% loss, all are lost once in a thousand times.
constexpr int kCopies = 3;

}  // namespace

Newsletter::Newsletter() {
  entries_.reserve(wire::kUpdatesInMemory / 4);
  bytes_.reserve(wire::kMaxPacketBytes);
}

void Newsletter::forget_arrived(const Deliveries& deliveries) {
  const auto has_arrived = [&](const Entry& entry) {
    return deliveries.has_arrived(entry.carried_in);
  };
  if (std::erase_if(entries_, has_arrived) == 0) return;
  std::uint32_t size = 0;
  for (Entry& entry : entries_) {
    std::char_traits<char>::move(&bytes_[size], &bytes_[entry.fields.offset], entry.fields.size);
    entry.fields.offset = std::exchange(size, size + entry.fields.size);
  }
  bytes_.resize(size);
}

std::size_t Newsletter::first_due_bytes(const Deliveries& deliveries) const {
  const auto due = std::ranges::find_if(
      entries_, [&](const Entry& entry) { return !deliveries.is_in_flight(entry.carried_in); });
  return due != entries_.end() ? due->bytes() : 0;
}

sim::Tick Newsletter::backlog(sim::Tick now) const {
  const auto unsent = std::ranges::find(entries_, UpdateSet{0}, &Entry::carried_in);
  return unsent != entries_.end() ? now - unsent->tick : 0;
}

std::size_t Newsletter::choose(const Deliveries& deliveries, std::size_t room,
                               std::size_t room_with_repeats) {
  std::size_t used = 0;
  const auto take = [&used](Entry& entry, std::size_t most) {
    entry.is_chosen = used + entry.bytes() <= most;
    used += entry.is_chosen ? entry.bytes() : 0;
    return entry.is_chosen;
  };
  // The client can use none out of turn, so what is due goes oldest first.
  for (Entry& entry : entries_) {
    if (!deliveries.is_in_flight(entry.carried_in) && !take(entry, room)) return used;
  }
  // The newest have had the fewest chances.
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
    if (!entry->is_chosen && std::popcount(entry->carried_in) < kCopies)
      take(*entry, room_with_repeats);
  }
  return used;
}

void Newsletter::choose_all() {
  for (Entry& entry : entries_) entry.is_chosen = true;
}

void Newsletter::write(wire::ProtoWriter out, sim::Tick now) {
  if (!std::ranges::all_of(entries_, &Entry::is_chosen)) {
    out.varint(msg::ServerPacket::kNewestNewsFieldNumber, newest_);
  }
  for (Entry& entry : entries_) {
    entry.carried_in = entry.carried_in << 1U | (entry.is_chosen ? 1U : 0U);
    if (!std::exchange(entry.is_chosen, false)) continue;
    out.nested(msg::ServerPacket::kNewsFieldNumber, [&] {
      out.varint(msg::News::kNumberFieldNumber, entry.number);
      out.varint(msg::News::kAgeTicksFieldNumber, now - entry.tick);
      out.bytes(msg::News::kUpdateFieldNumber, entry.fields.in(bytes_));
    });
  }
}

}  // namespace gasworks::match
