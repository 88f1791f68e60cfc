// The latest events of every match, numbered so that a reader can carry on where it stopped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <vector>

#include "server/lobby/match_event.h"

namespace gasworks::admin {

inline constexpr std::size_t kKeptEvents = 8192;

struct NumberedEvent {
  std::uint64_t sequence = 0;
  store::WallTime at;
  lobby::MatchEvent event;
};

// Readers share one bounded queue, so a slow one costs the matches nothing. Any thread may call.
class EventFeed {
 public:
  EventFeed();

  void publish(const lobby::MatchEvent& event);

  std::uint64_t latest() const;
  // Nothing if events after `sequence` have been dropped, or it is not one of this feed's.
  std::optional<std::vector<NumberedEvent>> after(std::uint64_t sequence, std::size_t limit) const;

 private:
  mutable std::mutex mutex_;
  std::deque<NumberedEvent> events_;
  std::uint64_t latest_;
};

}  // namespace gasworks::admin
