// The bounded feed behind WatchEvents.
#include "server/admin/event_feed.h"

#include <gtest/gtest.h>

namespace gasworks::admin {
namespace {

TEST(EventFeed, AReaderGetsEveryEventOrIsToldOfTheGap) {
  EventFeed feed;
  const std::uint64_t start = feed.latest();
  const auto first_after = [&](std::uint64_t sequence) -> std::string {
    const auto events = feed.after(sequence, 1);
    if (!events) return "gap";
    return events->empty() ? "none" : events->front().event.match_id;
  };
  EXPECT_EQ(first_after(start), "none");
  for (std::size_t i = 0; i < kKeptEvents; ++i) feed.publish({std::to_string(i)});
  EXPECT_EQ(first_after(start), "0");
  feed.publish({"one too many"});
  EXPECT_EQ(first_after(start), "gap");
  EXPECT_EQ(first_after(start + 1), "1");
  EXPECT_EQ(first_after(feed.latest() - 1), "one too many");
  EXPECT_EQ(first_after(feed.latest() + 1), "gap");
}

}  // namespace
}  // namespace gasworks::admin
