// What a port has to tell the operator, under its name.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "server/ops/log.h"
#include "server/ops/rate_limit.h"

namespace gasworks::net {

// Any thread may call.
class PortLog {
 public:
  PortLog(std::string_view port_name, ops::Log log);

  void info(const std::string& news) const { log_.info(prefix_ + news); }
  void warning(const std::string& trouble) const { log_.warning(prefix_ + trouble); }
  // Describes the exception that is being handled.
  void exception() noexcept;

 private:
  const std::string prefix_;
  const ops::Log log_;
  std::mutex mutex_;
  ops::RateLimit exception_rate_;
};

}  // namespace gasworks::net
