// What a port has to tell the operator, under its name.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "net/core/rate_limit.h"

namespace gasworks::net {

enum class Severity : std::uint8_t { kInfo, kWarning, kError };

// Where the lines go. Any thread may call it. If it is empty, they go nowhere.
using LogSink = std::function<void(Severity, const std::string& line)>;

// Any thread may call.
class PortLog {
 public:
  PortLog(std::string_view port_name, LogSink log);

  void info(const std::string& news) const { write(Severity::kInfo, news); }
  void warning(const std::string& trouble) const { write(Severity::kWarning, trouble); }
  // Describes the exception that is being handled.
  void exception() noexcept;

 private:
  void write(Severity severity, const std::string& line) const;

  const std::string prefix_;
  const LogSink log_;
  std::mutex mutex_;
  RateLimit exception_rate_;
};

}  // namespace gasworks::net
