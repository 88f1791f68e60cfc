// What the metrics port serves: /metrics, /healthz and /readyz.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/ops/metrics.h"

namespace gasworks::ops {

struct Page {
  int status = 200;
  std::string content_type = "text/plain; charset=utf-8";
  std::string body;
};

// Each returns what is wrong, or nothing if all is well.
struct HealthChecks {
  std::function<std::string()> alive;  // A failure means "restart me".
  std::function<std::string()> ready;  // A failure means "send me no new players".
};

Page status_page(std::string_view path, const Metrics& metrics, const HealthChecks& checks);

}  // namespace gasworks::ops
