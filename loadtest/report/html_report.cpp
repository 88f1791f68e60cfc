#include <algorithm>
#include <cmath>
#include <functional>
#include <sstream>
#include <utility>

#include "loadtest/report/report.h"

namespace gasworks::loadtest {
namespace {

constexpr double kPlotWidth = 420;
constexpr double kPlotHeight = 120;

// A value for each sample, from it and the one before.
using Series = std::function<double(const Sample& before, const Sample& sample)>;

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    html += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return html;
}

Series per_second(std::uint64_t Sample::*count, double scale = 1) {
  return [=](const Sample& before, const Sample& sample) {
    return scale * static_cast<double>(sample.*count - before.*count) /
           std::max(sample.seconds - before.seconds, 1e-3);
  };
}

Series in_milliseconds(Milliseconds Sample::*time) {
  return [=](const Sample&, const Sample& sample) { return (sample.*time).count(); };
}

// The least of 1, 2, 5, 10, 20 and so on that is at least `value`.
double round_up(double value) {
  for (double decade = 1;; decade *= 10) {
    for (const double digit : {1, 2, 5}) {
      if (digit * decade >= value) return digit * decade;
    }
  }
}

void plot(std::ostream& page, const char* title, const std::vector<Sample>& samples,
          const Series& series) {
  std::vector<double> values;
  values.reserve(samples.size());
  Sample before;
  for (const Sample& sample : samples)
    values.push_back(series(std::exchange(before, sample), sample));
  const double top = round_up(*std::ranges::max_element(values));
  const double length = std::max(samples.back().seconds, 1.0);

  page << "<figure><figcaption>" << title << "</figcaption>"
       << "<svg viewBox='-70 -10 500 155' role='img' aria-label=\"" << title << "\">"
       << "<path class='axis' d='M0 0V" << kPlotHeight << "H" << kPlotWidth << "'/>"
       << "<path class='grid' d='M0 0H" << kPlotWidth << "M0 " << kPlotHeight / 2 << "H"
       << kPlotWidth << "'/>"
       << "<text x='-6' y='4'>" << std::lround(top) << "</text><text x='-6' y='" << kPlotHeight
       << "'>0</text><text x='" << kPlotWidth << "' y='" << kPlotHeight + 18 << "'>"
       << std::lround(length) << " s</text><polyline points='";
  for (std::size_t i = 0; i < values.size(); ++i) {
    page << samples[i].seconds / length * kPlotWidth << ',' << (1 - values[i] / top) * kPlotHeight
         << ' ';
  }
  page << "'/></svg></figure>\n";
}

}  // namespace

std::string html_report(const Report& report) {
  std::ostringstream page;
  page << "<!doctype html><html lang='en'><meta charset='utf-8'><title>Gasworks bots</title>\n"
          "<meta name='viewport' content='width=device-width'><style>\n"
          ":root{color-scheme:light dark}body{font:15px system-ui;max-width:1000px;margin:2em "
          "auto;padding:0 1em}.grid{stroke:#8884}\n"
          "pre{white-space:pre-wrap}main{display:grid;gap:1em;"
          "grid-template-columns:repeat(auto-fit,minmax(340px,1fr))}figure{margin:0}\n"
          "polyline{fill:none;stroke:#e07020;stroke-width:2}.axis{fill:none;stroke:#888}\n"
          "text{fill:currentColor;font-size:12px;text-anchor:end}</style>\n"
       << "<h1>Gasworks bots</h1><pre>" << escaped(text_report(report)) << "</pre><main>\n";
  if (const std::vector<Sample>& samples = report.samples; !samples.empty()) {
    plot(page, "Bots playing", samples,
         [](const Sample&, const Sample& now) { return now.playing; });
    plot(page, "Errors a second", samples, per_second(&Sample::errors));
    plot(page, "Input to verdict, median (ms)", samples, in_milliseconds(&Sample::verdict_p50));
    plot(page, "Input to verdict, 99th percentile (ms)", samples,
         in_milliseconds(&Sample::verdict_p99));
    plot(page, "The bots' own lateness, 99th percentile (ms)", samples,
         in_milliseconds(&Sample::lateness_p99));
    if (!report.thin) plot(page, "Corrections a second", samples, per_second(&Sample::corrections));
    plot(page, "Updates a second, to all bots", samples, per_second(&Sample::updates_received));
    plot(page, "Received by all bots (kB/s)", samples, per_second(&Sample::bytes_received, 1e-3));
  }
  page << "</main></html>\n";
  return page.str();
}

}  // namespace gasworks::loadtest
