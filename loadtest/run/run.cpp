#include "loadtest/run/run.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include "loadtest/bots/swarm.h"
#include "loadtest/run/network.h"

namespace gasworks::loadtest {
namespace {

// How often to ask whether the run is over.
constexpr Duration kCheckInterval{20'000};
constexpr Duration kSampleInterval = std::chrono::seconds(1);
constexpr Duration kTimeToLeave = std::chrono::seconds(3);
// Past this, every other one is dropped, so a run of any length has a bounded report.
constexpr std::size_t kMaxSamples = 4096;

double seconds_in(Duration duration) { return std::chrono::duration<double>(duration).count(); }

void run_until(Duration end, const Plan& plan, Swarm& swarm, Network& network) {
  const Duration beat = plan.predict ? kPredictingBeat : kThinBeat;
  for (Duration start; (start = client::steady_time()) < end;) {
    const Duration due = std::min(swarm.run(), end);
    const Duration next = beat_after(std::max(due - Duration{1}, start), beat);
    network.wait(next - client::steady_time());
  }
}

Sample take_sample(Swarm& swarm, Duration elapsed) {
  Tally& tally = swarm.tally();
  const Histogram latency = std::exchange(tally.verdict_latency.recent, {});
  return {.seconds = seconds_in(elapsed),
          .playing = swarm.playing(),
          .errors = tally.errors,
          .corrections = tally.corrections,
          .claims = tally.claims,
          .accepted = tally.accepted,
          .kills = tally.kills,
          .updates_received = tally.updates_received,
          .bytes_received = tally.bytes_received,
          .verdict_p50 = latency.quantile(0.5),
          .verdict_p99 = latency.quantile(0.99),
          .lateness_p99 = std::exchange(tally.lateness.recent, {}).quantile(0.99)};
}

void keep(const Sample& sample, std::vector<Sample>& samples) {
  if (samples.size() == kMaxSamples) {
    for (std::size_t i = 0; i < kMaxSamples / 2; ++i) samples[i] = samples[2 * i + 1];
    samples.resize(kMaxSamples / 2);
  }
  samples.push_back(sample);
}

struct Phase {
  Report report;
  bool ran_its_length = false;
};

// A length of zero has no end.
Phase play(Duration length, const Run& run, Swarm& swarm, Network& network) {
  Report report{.players = run.plan.players,
                .thin = !run.plan.predict,
                .cheating = !run.plan.cheats.empty(),
                .fewest_playing = run.plan.players};
  const std::clock_t cpu_at_start = std::clock();
  const Duration start = client::steady_time();
  if (length == Duration{}) length = Duration::max();
  Duration elapsed{};
  for (Duration next_sample = kSampleInterval;
       elapsed < length && !run.interrupted() && !swarm.finished();) {
    run_until(start + std::min({elapsed + kCheckInterval, next_sample, length}), run.plan, swarm,
              network);
    elapsed = client::steady_time() - start;
    if (elapsed < next_sample) continue;
    next_sample = (elapsed / kSampleInterval + 1) * kSampleInterval;
    keep(take_sample(swarm, elapsed), report.samples);
    report.fewest_playing = std::min(report.fewest_playing, report.samples.back().playing);
    run.on_sample(report.samples.back());
  }
  report.fewest_playing = std::min(report.fewest_playing, swarm.playing());
  report.seconds = seconds_in(elapsed);
  report.cpu_seconds = static_cast<double>(std::clock() - cpu_at_start) / CLOCKS_PER_SEC;
  return {std::move(report), elapsed >= length};
}

// No warm-up excuses an error, or a lie that was believed.
Tally faults_in(const Tally& tally, bool cheating) {
  Tally faults{.errors = tally.errors, .errors_by_cause = tally.errors_by_cause};
  if (cheating) {
    faults.claims = tally.claims;
    faults.accepted = tally.accepted;
    faults.refused_claims = tally.refused_claims;
  }
  return faults;
}

Report measure(const Run& run, Swarm& swarm, Network& network) {
  if (run.warm_up != Duration{}) {
    Phase warm_up = play(run.warm_up, run, swarm, network);
    if (!warm_up.ran_its_length) return std::move(warm_up.report);
    swarm.tally() = faults_in(swarm.tally(), warm_up.report.cheating);
    run.on_warmed_up();
  }
  return play(run.length, run, swarm, network).report;
}

}  // namespace

Report run_bots(const Run& run) {
  Network network(run.servers, run.plan.players);
  Swarm swarm(
      {run.plan, client::steady_time, [&](int bot) { return network.connect(bot); }, run.narrate});

  Report report = measure(run, swarm, network);
  swarm.count_overdue();
  report.tally = swarm.tally();
  if (!swarm.anyone_has_joined() && report.tally.errors == 0) {
    report.tally.count_error("no bot had joined when the run ended");
  }

  // Bots that only vanished would keep their places for the grace time.
  swarm.leave();
  const Duration give_up = client::steady_time() + kTimeToLeave + run.plan.network.latency;
  while (!swarm.finished() && client::steady_time() < give_up) {
    run_until(client::steady_time() + kCheckInterval, run.plan, swarm, network);
  }
  return report;
}

}  // namespace gasworks::loadtest
