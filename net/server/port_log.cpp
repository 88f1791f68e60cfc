// What a port has to tell the operator.
#include "net/server/port_log.h"

#include <exception>
#include <new>
#include <utility>

namespace gasworks::net {
namespace {

// A client that has found a way to cause an exception can cause it at will.
constexpr double kExceptionLinesPerSecond = 5;
constexpr double kExceptionLineBurst = 50;

std::string describe_current_exception() {
  try {
    throw;
  } catch (const std::exception& error) {
    return error.what();
  } catch (...) {
    return "its type is unknown";
  }
}

}  // namespace

PortLog::PortLog(std::string_view port_name, LogSink log)
    : prefix_(std::string(port_name) + " port: "),
      log_(std::move(log)),
      exception_rate_(kExceptionLinesPerSecond, kExceptionLineBurst) {}

void PortLog::write(Severity severity, const std::string& line) const {
  if (log_) log_(severity, prefix_ + line);
}

void PortLog::exception() noexcept {
  const std::lock_guard lock(mutex_);
  if (!exception_rate_.allow(RateLimit::Clock::now())) return;
  try {
    write(Severity::kError, "dropped a client after an exception: " + describe_current_exception());
  } catch (const std::bad_alloc&) {
    // There is no memory to say so with.
  }
}

}  // namespace gasworks::net
