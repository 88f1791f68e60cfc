// What the metrics port serves.
#include "server/gateway/status_pages.h"

namespace gasworks::gateway {
namespace {

net::Page check_page(const std::string& problem) {
  return problem.empty() ? net::Page{.body = "ok\n"}
                         : net::Page{.status = 503, .body = problem + "\n"};
}

}  // namespace

net::Page status_page(std::string_view path, const ops::Metrics& metrics,
                      const HealthChecks& checks) {
  if (path == "/metrics") {
    return {.content_type = "text/plain; version=0.0.4; charset=utf-8", .body = metrics.text()};
  }
  if (path == "/healthz") return check_page(checks.alive());
  if (path == "/readyz") return check_page(checks.ready());
  return {.status = 404, .body = "This port serves /metrics, /healthz and /readyz.\n"};
}

}  // namespace gasworks::gateway
