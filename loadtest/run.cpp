#include "loadtest/run.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include "client/cpp/grpc/grpc_queue.h"
#include "loadtest/swarm.h"

namespace gasworks::loadtest {
namespace {

constexpr Duration kSampleInterval = std::chrono::seconds(1);
// A queue that is given no time at all may not look at its sockets.
constexpr Duration kShortestWait{200};
// This is how finely a simulated network keeps time.
constexpr Duration kLongestWait{2'000};
// The network may take this many times as long as the turns before it.
constexpr int kNetworkShare = 2;
constexpr Duration kTimeToLeave = std::chrono::seconds(3);
// Past this, every other one is dropped, so a run of any length has a bounded report.
constexpr std::size_t kMaxSamples = 4096;

double seconds_in(Duration duration) { return std::chrono::duration<double>(duration).count(); }

void run_round(Swarm& swarm, client::GrpcQueue& queue) {
  const Duration start = client::steady_time();
  const Duration next = swarm.run();
  const Duration now = client::steady_time();
  // Short of CPU, turns that are always due must not starve the sockets: stale updates would pile
  // up unread, and the server be blamed for it.
  queue.run_for(std::clamp(next, now + kShortestWait, now + kLongestWait) - now,
                kNetworkShare * (now - start));
}

Sample take_sample(Swarm& swarm, Duration elapsed) {
  Tally& tally = swarm.tally();
  const Histogram latency = std::exchange(tally.recent_verdict_latency, {});
  return {.seconds = seconds_in(elapsed),
          .playing = swarm.playing(),
          .errors = tally.errors,
          .ticks = tally.ticks,
          .corrections = tally.corrections,
          .claims = tally.claims,
          .accepted = tally.accepted,
          .kills = tally.kills,
          .bytes_received = tally.bytes_received,
          .verdict_p50 = latency.quantile(0.5),
          .verdict_p99 = latency.quantile(0.99)};
}

void keep(const Sample& sample, std::vector<Sample>& samples) {
  if (samples.size() == kMaxSamples) {
    for (std::size_t i = 0; i < kMaxSamples / 2; ++i) samples[i] = samples[2 * i + 1];
    samples.resize(kMaxSamples / 2);
  }
  samples.push_back(sample);
}

}  // namespace

Report run_bots(const Run& run) {
  client::GrpcQueue queue;
  const auto connect = [&](int bot) {
    return queue.make_transport(run.servers[static_cast<std::size_t>(bot) % run.servers.size()]);
  };
  Swarm swarm({run.plan, client::steady_time, connect, run.narrate});
  Report report{.players = run.plan.players, .cheating = !run.plan.cheats.empty()};

  const std::clock_t cpu_at_start = std::clock();
  const Duration start = client::steady_time();
  Duration elapsed{};
  Duration next_sample = kSampleInterval;
  while ((run.length == Duration{} || elapsed < run.length) && !run.interrupted() &&
         !swarm.finished()) {
    run_round(swarm, queue);
    elapsed = client::steady_time() - start;
    if (elapsed < next_sample) continue;
    next_sample = (elapsed / kSampleInterval + 1) * kSampleInterval;
    keep(take_sample(swarm, elapsed), report.samples);
    run.on_sample(report.samples.back());
  }
  report.seconds = seconds_in(elapsed);
  report.cpu_seconds = static_cast<double>(std::clock() - cpu_at_start) / CLOCKS_PER_SEC;
  report.tally = swarm.tally();
  if (report.tally.joins == 0 && report.tally.errors == 0) {
    report.tally.count_error("no bot had joined when the run ended");
  }

  // Bots that only vanished would keep their places for the grace time.
  swarm.leave();
  const Duration give_up = client::steady_time() + kTimeToLeave + run.plan.network.latency;
  while (!swarm.finished() && client::steady_time() < give_up) run_round(swarm, queue);
  return report;
}

}  // namespace gasworks::loadtest
