// Prometheus metrics, as handles that any thread may use.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace prometheus {
class Counter;
class Gauge;
class Histogram;
class Registry;
}  // namespace prometheus

namespace gasworks::ops {

// Values must come from a bounded set: an enum or the pack, never a client.
using Labels = std::map<std::string, std::string>;

class Counter {
 public:
  explicit Counter(prometheus::Counter& series) : series_(&series) {}
  void add(double amount = 1) const;
  // Every worker shares a counter, so an addition of nothing is not free.
  void add_if_any(std::size_t amount) const {
    if (amount > 0) add(static_cast<double>(amount));
  }

 private:
  prometheus::Counter* series_;
};

class Gauge {
 public:
  explicit Gauge(prometheus::Gauge& series) : series_(&series) {}
  void set(double value) const;
  void add(double amount) const;

 private:
  prometheus::Gauge* series_;
};

class Histogram {
 public:
  explicit Histogram(prometheus::Histogram& series) : series_(&series) {}
  void observe(double value) const;

 private:
  prometheus::Histogram* series_;
};

// Asking twice for a name with the same labels gives the same series. Asking takes a lock and
// allocates, so ask at start-up and keep the handle, which is valid as long as this is.
class Metrics {
 public:
  Metrics();
  ~Metrics();

  Counter counter(const std::string& name, const std::string& help, const Labels& labels = {});
  Gauge gauge(const std::string& name, const std::string& help, const Labels& labels = {});
  Histogram histogram(const std::string& name, const std::string& help,
                      const std::vector<double>& buckets, const Labels& labels = {});

  // Everything, and the process's own metrics, in Prometheus's text format.
  std::string text() const;

 private:
  std::unique_ptr<prometheus::Registry> registry_;
  double start_time_seconds_;
};

}  // namespace gasworks::ops
