// Metrics, kept and written by prometheus-cpp.
#include "server/ops/metrics.h"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>

#include <chrono>

#include "server/ops/process_usage.h"

namespace gasworks::ops {
namespace {

prometheus::MetricFamily single_value(prometheus::MetricType type, const char* name,
                                      const char* help, double value) {
  prometheus::ClientMetric metric;
  metric.counter.value = value;
  metric.gauge.value = value;
  return {name, help, type, {metric}};
}

// The names that every Prometheus client library uses.
std::vector<prometheus::MetricFamily> process_metrics(double start_time_seconds) {
  using enum prometheus::MetricType;
  const ProcessUsage usage = read_process_usage();
  return {
      single_value(Counter, "process_cpu_seconds_total", "User and system CPU time spent.",
                   usage.cpu_seconds),
      single_value(Gauge, "process_resident_memory_bytes", "Resident memory.",
                   usage.resident_bytes),
      single_value(Gauge, "process_virtual_memory_bytes", "Virtual memory.", usage.virtual_bytes),
      single_value(Gauge, "process_open_fds", "Open file descriptors.", usage.open_files),
      single_value(Gauge, "process_max_fds", "The limit on file descriptors.", usage.max_files),
      single_value(Gauge, "process_start_time_seconds", "When the process began, in Unix time.",
                   start_time_seconds),
  };
}

double unix_time_now() {
  return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

}  // namespace

void Counter::add(double amount) const { series_->Increment(amount); }
void Gauge::set(double value) const { series_->Set(value); }
void Gauge::add(double amount) const { series_->Increment(amount); }
void Histogram::observe(double value) const { series_->Observe(value); }

Metrics::Metrics()
    : registry_(std::make_unique<prometheus::Registry>()), start_time_seconds_(unix_time_now()) {}

Metrics::~Metrics() = default;

Counter Metrics::counter(const std::string& name, const std::string& help, const Labels& labels) {
  return Counter(prometheus::BuildCounter().Name(name).Help(help).Register(*registry_).Add(labels));
}

Gauge Metrics::gauge(const std::string& name, const std::string& help, const Labels& labels) {
  return Gauge(prometheus::BuildGauge().Name(name).Help(help).Register(*registry_).Add(labels));
}

Histogram Metrics::histogram(const std::string& name, const std::string& help,
                             const std::vector<double>& buckets, const Labels& labels) {
  return Histogram(
      prometheus::BuildHistogram().Name(name).Help(help).Register(*registry_).Add(labels, buckets));
}

std::string Metrics::text() const {
  const prometheus::TextSerializer serializer;
  return serializer.Serialize(registry_->Collect()) +
         serializer.Serialize(process_metrics(start_time_seconds_));
}

}  // namespace gasworks::ops
