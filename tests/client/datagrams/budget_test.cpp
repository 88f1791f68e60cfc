// What a player is sent when there is more to say than its link can take.
#include <gmock/gmock.h>

#include <deque>
#include <random>
#include <set>

#include "server/match/packets/send_budget.h"
#include "sim/state/match_state.h"
#include "tests/client/datagrams/bare_client.h"
#include "wire/entity_id.h"
#include "wire/packets/route.h"
#include "wire/packets/steps.h"

namespace gasworks::client {
namespace {

constexpr std::size_t kHeaderBytes = 48;

// A brawl in the arena, and what one more player is sent of it.
struct Crowded {
  explicit Crowded(int players, std::size_t budget)
      : host(test::yard_game(), options(players, budget)), company(host, players - 1) {
    client.line.passes_down = [this](std::string_view packet) {
      largest = std::max(largest, packet.size());
      offered += packet.size() + kHeaderBytes;
      return !passes || passes(packet);
    };
    client.line.on_response = [this](msg::PlayResponse& response) {
      streamed += response.packet().size();
    };
    company.play_with(client, 1500ms);
    offered = streamed = 0;
  }

  static match::MatchOptions options(int players, std::size_t budget) {
    return {.id = "crowd", .max_players = players, .limits = {.datagram_bytes_per_second = budget}};
  }

  test::LocalMatch host;
  Company company;
  BareClient client{host, {100ms}};
  std::function<bool(std::string_view)> passes;
  std::size_t largest = 0;
  std::size_t offered = 0;
  std::size_t streamed = 0;
};

TEST(Budget, InABrawlOfAHundredAPlayerStaysWithinItAndNothingStarves) {
  constexpr std::size_t kBudget = 20'000;
  Crowded brawl(100, kBudget);
  // For each actor, the ticks that the client's idea of it has been out of date.
  std::map<std::uint32_t, int> stale_for;
  int longest = 0;
  int partial = 0;
  std::array<int, 2> current{};
  std::array<int, 2> counted{};
  std::deque<std::map<std::uint32_t, sim::Vec3>> truth(1);
  sim::Tick first = brawl.host.match().current_tick();
  const auto note_truth = [&] {
    for (const sim::Actor& actor : brawl.host.match().state().actors) {
      if (actor.exists) truth.back()[wire::entity_of(actor.id)] = actor.body.position;
    }
  };
  note_truth();
  brawl.client.on_frame = [&](msg::InputFrame&) {
    if (first + truth.size() > brawl.host.match().current_tick()) return;
    truth.emplace_back();
    note_truth();
  };
  brawl.client.on_update = [&](const msg::Update& update) {
    if (update.tick() < first) return;
    const auto& places = truth.at(update.tick() - first);
    partial += update.entities_pending() ? 1 : 0;
    for (const auto& [id, entity] : brawl.client.view.entities) {
      if (!places.contains(id)) continue;
      const bool is_current = glm::distance(places.at(id), entity.pose.position()) < 1;
      longest = std::max(longest, stale_for[id] = is_current ? 0 : stale_for[id] + 1);
      const bool is_far =
          glm::distance(places.at(id), places.at(brawl.client.welcome.entity())) > 1500;
      ++counted[is_far];
      current[is_far] += is_current ? 1 : 0;
    }
  };
  brawl.company.play_with(brawl.client, 2s);

  EXPECT_GT(partial, 30) << "there was room for everything";
  EXPECT_LE(brawl.largest, wire::kMaxPacketBytes);
  EXPECT_LE(brawl.offered + brawl.streamed, 2 * (kBudget + 1220));
  EXPECT_GT(brawl.offered, kBudget * 3 / 2);
  EXPECT_LE(longest, 30);
  ASSERT_GT(std::min(counted[0], counted[1]), 100);
  EXPECT_GT(1.0 * current[0] / counted[0], 1.0 * current[1] / counted[1]) << "the near go first";
}

TEST(Budget, ItBacksOffOnALinkThatRefusesTheExcess) {
  constexpr double kLinkBytesPerSecond = 10'000;
  Crowded brawl(40, 64'000);
  brawl.company.play_with(brawl.client, 1s);
  ASSERT_GT(brawl.offered, 1.5 * kLinkBytesPerSecond);

  double allowed_until = sim::to_seconds(brawl.host.now());
  brawl.passes = [&](std::string_view packet) {
    const double now = sim::to_seconds(brawl.host.now());
    if (allowed_until > now + 0.1) return false;
    allowed_until = std::max(allowed_until, now) +
                    static_cast<double>(packet.size() + kHeaderBytes) / kLinkBytesPerSecond;
    return true;
  };
  brawl.company.play_with(brawl.client, 5s);
  brawl.offered = 0;
  brawl.company.play_with(brawl.client, 3s);
  EXPECT_LT(brawl.offered, 3 * 1.3 * kLinkBytesPerSecond);
}

struct Bottleneck {
  // Sends all that the budget allows for this long, and returns the mean time spent in the queue.
  double play(double bytes_per_second, int seconds, sim::Duration route = 50ms) {
    double waited = 0;
    sent = 0;
    for (int tick = 0; tick < 30 * seconds; ++tick) {
      now += 33'333us;
      for (; !answers.empty() && answers.front().first <= now; answers.pop_front()) {
        budget.observe(now - answers.front().second, 1, 0);
      }
      budget.advance(now, 0);
      free_at = std::max(free_at, now);
      waited += sim::to_seconds(free_at - now);
      const std::size_t bytes = budget.room();
      if (bytes == 0) continue;
      budget.spend(bytes);
      sent += static_cast<double>(bytes + kHeaderBytes) / seconds;
      free_at += sim::from_seconds(static_cast<double>(bytes + kHeaderBytes) / bytes_per_second);
      answers.emplace_back(free_at + route, now);
    }
    return waited / (30 * seconds);
  }

  sim::Time now{};
  match::SendBudget budget{64'000, now};
  sim::Time free_at{};
  std::deque<std::pair<sim::Time, sim::Time>> answers;
  double sent = 0;  // A second.
};

TEST(Budget, ItDrainsAQueueKeepsTheLinkBusyAndRecovers) {
  Bottleneck link;
  link.play(1e6, 2);
  EXPECT_GT(link.sent, 36'000);
  link.play(15'000, 10);
  EXPECT_LT(link.play(15'000, 60), 0.1);
  EXPECT_GT(link.sent, 11'000);
  link.play(1e6, 10);
  link.play(1e6, 2);
  EXPECT_GT(link.sent, 36'000);
}

TEST(Budget, ALongerRouteIsNotTakenForAQueueForEver) {
  Bottleneck link;
  link.play(1e6, 2);
  link.play(1e6, 30, 300ms);
  link.play(1e6, 2, 300ms);
  EXPECT_GT(link.sent, 36'000);
}

TEST(Steps, EachIsReadBackAsItWasOrIsLeftOut) {
  std::mt19937 random(1);
  std::set<std::size_t> sizes;
  for (int i = 0; i < 5000; ++i) {
    const auto number = [&, bits = random() % 13] {
      return static_cast<int>(random() % (1U << bits)) - (1 << bits) / 2;
    };
    const wire::Step step{5, {number(), number(), i % 2 * number(), number(), number()}};
    std::string bytes;
    wire::append_step(bytes, step);
    sizes.insert(bytes.size());
    std::string_view rest = bytes;
    std::string_view cut = rest.substr(0, bytes.size() - 1);
    EXPECT_FALSE(wire::take_step(cut));
    if (bytes.empty()) continue;
    EXPECT_EQ(wire::take_step(rest).value_or(wire::Step{}).change, step.change);
    EXPECT_TRUE(rest.empty());
  }
  EXPECT_THAT(sizes, testing::ElementsAre(0, 4, 5, 6, 8));
}

}  // namespace

}  // namespace gasworks::client
