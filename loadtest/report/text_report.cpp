#include <iomanip>
#include <sstream>

#include "loadtest/report/report.h"

namespace gasworks::loadtest {
namespace {

constexpr Milliseconds kLateTurn{10};

std::string percent(std::uint64_t part, std::uint64_t whole) {
  if (whole == 0) return "";
  std::ostringstream text;
  text << " (" << std::fixed << std::setprecision(2)
       << 100.0 * static_cast<double>(part) / static_cast<double>(whole) << "%)";
  return text.str();
}

std::string listed(const Counts& counts) {
  std::string text;
  for (const auto& [name, count] : counts) {
    text += (text.empty() ? "" : ", ") + name + " " + std::to_string(count);
  }
  return text.empty() ? "none" : text;
}

}  // namespace

bool bots_were_the_bottleneck(const Report& report) {
  return report.tally.lateness.all.quantile(0.99) > kLateTurn;
}

std::string progress_line(const Sample& sample, const Plan& plan) {
  std::ostringstream line;
  line << std::fixed << std::setprecision(0) << sample.seconds << " s: " << sample.playing
       << " playing, " << sample.errors << " errors, " << sample.kills << " kills";
  if (plan.predict) {
    line << ", " << sample.accepted << " of " << sample.claims
         << (plan.cheats.empty() ? " hits" : " false claims") << " accepted";
  }
  if (sample.verdict_p99 > Milliseconds{}) {
    line << ", verdicts in " << sample.verdict_p50.count() << " ms (p99 "
         << sample.verdict_p99.count() << ")";
  }
  if (sample.lateness_p99 > kLateTurn) {
    line << "; the bots are " << sample.lateness_p99.count() << " ms late";
  }
  return line.str();
}

std::string text_report(const Report& report) {
  const Tally& tally = report.tally;
  std::ostringstream text;
  const auto row = [&](const char* label) -> std::ostream& {
    return text << "\n  " << std::left << std::setw(16) << label;
  };

  text << std::fixed << std::setprecision(1) << report.players
       << (report.players == 1 ? " bot" : " bots") << " played for " << report.seconds << " s";
  row("errors") << tally.errors;
  for (const auto& [cause, count] : tally.errors_by_cause) row("") << count << " x " << cause;
  row("joins") << tally.joins;
  row("fewest playing") << report.fewest_playing;
  if (!report.thin) {
    row("predicted ticks") << tally.ticks << ", with " << tally.corrections << " corrections"
                           << percent(tally.corrections, tally.ticks);
    row(report.cheating ? "false claims" : "claimed hits")
        << tally.claims << ", of which " << tally.accepted << " accepted"
        << percent(tally.accepted, tally.claims);
    if (tally.claims_at_dead > 0) text << "; " << tally.claims_at_dead << " more at the dead";
    row("refused for") << listed(tally.refused_claims);
  }
  row("activations") << listed(tally.activations_by_result);
  row("abilities used") << listed(tally.activations_by_ability);
  if (report.thin) row("hits") << tally.hits;
  row("kills") << tally.kills;
  if (tally.verdict_latency.all.count() > 0) {
    row("to a verdict") << tally.verdict_latency.all.quantile(0.5).count() << " ms at the median, "
                        << tally.verdict_latency.all.quantile(0.99).count()
                        << " ms at the 99th percentile";
  }
  if (tally.time_played > Duration{}) {
    const auto rate = [&](std::uint64_t count) {
      return static_cast<double>(count) / std::chrono::duration<double>(tally.time_played).count();
    };
    row("each bot sent") << rate(tally.requests_sent) << " requests and "
                         << rate(tally.bytes_sent) / 1000 << " kB a second";
    row("and received") << rate(tally.updates_received) << " updates and "
                        << rate(tally.bytes_received) / 1000 << " kB a second";
  }
  if (tally.update_gaps.count() > 0) {
    row("by datagram") << 100 * tally.datagram_share() << "% of updates";
    row("between updates") << tally.update_gaps.quantile(0.99).count()
                           << " ms at the 99th percentile, and at most "
                           << tally.update_gaps.quantile(1).count() << " ms";
  }
  row("bots' own CPU") << report.cpu_seconds << " s, or "
                       << 100 * report.cpu_seconds / std::max(report.seconds, 1e-3)
                       << "% of a core";
  if (bots_were_the_bottleneck(report)) {
    text << "\nThe bots were the bottleneck: 1% of their turns came "
         << tally.lateness.all.quantile(0.99).count() << " ms late or more.";
  }
  text << '\n';
  return text.str();
}

}  // namespace gasworks::loadtest
