// The way from a port to the server's log.
#pragma once

#include <string>
#include <utility>

#include "net/server/port_log.h"
#include "server/ops/log.h"

namespace gasworks::gateway {

inline net::LogSink log_sink(ops::Log log) {
  return [log = std::move(log)](net::Severity severity, const std::string& line) {
    if (severity == net::Severity::kInfo) return log.info(line);
    if (severity == net::Severity::kWarning) return log.warning(line);
    log.error(line);
  };
}

}  // namespace gasworks::gateway
