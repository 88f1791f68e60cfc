// What the metrics port serves: /metrics, /healthz and /readyz.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "net/server/web/web_service.h"
#include "server/ops/metrics.h"

namespace gasworks::gateway {

// Each returns what is wrong, or nothing if all is well.
struct HealthChecks {
  std::function<std::string()> alive;  // A failure means "restart me".
  std::function<std::string()> ready;  // A failure means "send me no new players".
};

net::Page status_page(std::string_view path, const ops::Metrics& metrics,
                      const HealthChecks& checks);

}  // namespace gasworks::gateway
