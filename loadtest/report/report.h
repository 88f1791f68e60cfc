// The outcome of a run of bots, and its three forms.
#pragma once

#include <string>
#include <vector>

#include "loadtest/report/plan.h"
#include "loadtest/report/tally.h"

namespace gasworks::loadtest {

// The state of things at the end of one second. Its counts are since the start.
struct Sample {
  double seconds = 0;
  int playing = 0;
  std::uint64_t errors = 0;
  std::uint64_t corrections = 0;
  std::uint64_t claims = 0;
  std::uint64_t accepted = 0;
  std::uint64_t kills = 0;
  std::uint64_t updates_received = 0;
  std::uint64_t bytes_received = 0;
  // Of that second alone.
  Milliseconds verdict_p50{};
  Milliseconds verdict_p99{};
  Milliseconds lateness_p99{};
};

struct Report {
  int players = 0;
  bool thin = false;
  bool cheating = false;
  // At the end of any second.
  int fewest_playing = 0;
  double seconds = 0;
  double cpu_seconds = 0;
  Tally tally;
  std::vector<Sample> samples;
};

// The bots took their turns so late that the figures say more about them than about the server.
bool bots_were_the_bottleneck(const Report& report);

std::string progress_line(const Sample& sample, const Plan& plan);
std::string text_report(const Report& report);
std::string json_report(const Report& report);
// One page with plots, which loads nothing else.
std::string html_report(const Report& report);

}  // namespace gasworks::loadtest
