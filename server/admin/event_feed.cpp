// The latest events of every match.
#include "server/admin/event_feed.h"

#include <algorithm>

namespace gasworks::admin {

// Counting from the clock keeps a number from before a restart from passing for one of ours.
EventFeed::EventFeed() : latest_(store::wall_time_now().time_since_epoch().count() * 1000) {}

void EventFeed::publish(const lobby::MatchEvent& event) {
  NumberedEvent numbered{0, store::wall_time_now(), event};
  const std::lock_guard lock(mutex_);
  numbered.sequence = ++latest_;
  if (events_.size() == kKeptEvents) events_.pop_front();
  events_.push_back(std::move(numbered));
}

std::uint64_t EventFeed::latest() const {
  const std::lock_guard lock(mutex_);
  return latest_;
}

std::optional<std::vector<NumberedEvent>> EventFeed::after(std::uint64_t sequence,
                                                           std::size_t limit) const {
  const std::lock_guard lock(mutex_);
  if (sequence > latest_ || latest_ - sequence > events_.size()) return std::nullopt;
  const std::size_t unread = latest_ - sequence;
  const auto first = events_.end() - static_cast<std::ptrdiff_t>(unread);
  return std::vector(first, first + static_cast<std::ptrdiff_t>(std::min(unread, limit)));
}

}  // namespace gasworks::admin
