// Serves one WatchEvents stream from the feed.
#include <thread>

#include "server/admin/calls.h"
#include "server/admin/messages.h"

namespace gasworks::admin {
namespace {

constexpr std::size_t kEventsPerRead = 256;
// Keeps proxies from closing a quiet stream, and lets the reader tell it from a dead one.
constexpr std::chrono::seconds kHeartbeat{4};

std::vector<NumberedEvent> events_after(const EventFeed& feed, std::uint64_t cursor) {
  auto events = feed.after(cursor, kEventsPerRead);
  if (events) return std::move(*events);
  throw Failure(grpc::OUT_OF_RANGE,
                "the events after this cursor are gone: a server keeps its latest " +
                    std::to_string(kKeptEvents) + ", and none through a restart");
}

}  // namespace

void stream_events(const Call& call, const v1::WatchEventsRequest& request,
                   const std::atomic<bool>& ending,
                   const std::function<bool(const v1::WatchEventsResponse&)>& write) {
  const EventFeed& feed = *call.backend.events;
  std::uint64_t cursor = request.cursor() != 0 ? request.cursor() : feed.latest();
  std::chrono::steady_clock::time_point heartbeat_due;
  while (!call.is_cancelled()) {
    const bool last_round = ending;
    const std::vector<NumberedEvent> events = events_after(feed, cursor);
    v1::WatchEventsResponse response;
    for (const NumberedEvent& event : events) {
      cursor = event.sequence;
      if (!request.match_id().empty() && event.event.match_id != request.match_id()) continue;
      *response.add_events() = to_message(event);
    }
    response.set_cursor(cursor);

    const auto now = std::chrono::steady_clock::now();
    if (!response.events().empty() || now >= heartbeat_due) {
      if (!write(response)) return;
      heartbeat_due = now + kHeartbeat;
    }
    if (!events.empty()) continue;
    if (last_round) return;
    std::this_thread::sleep_for(kCallPoll);
  }
}

}  // namespace gasworks::admin
