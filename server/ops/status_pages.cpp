// What the metrics port serves.
#include "server/ops/status_pages.h"

namespace gasworks::ops {
namespace {

Page check_page(const std::string& problem) {
  return problem.empty() ? Page{.body = "ok\n"} : Page{.status = 503, .body = problem + "\n"};
}

}  // namespace

Page status_page(std::string_view path, const Metrics& metrics, const HealthChecks& checks) {
  if (path == "/metrics") {
    return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics.text()};
  }
  if (path == "/healthz") return check_page(checks.alive());
  if (path == "/readyz") return check_page(checks.ready());
  return {.status = 404, .body = "This port serves /metrics, /healthz and /readyz.\n"};
}

}  // namespace gasworks::ops
