// The signals that stop a server, taken by the main thread when it asks for them.
#pragma once

#include <chrono>
#include <csignal>
#include <cstdint>

namespace gasworks::cli {

enum class StopRequest : std::uint8_t {
  kNone,
  kDrain,  // SIGTERM.
  kNow,    // SIGINT, or SIGHUP unless it is ignored.
};

// Make it before any thread, so that they all inherit its mask.
class StopSignals {
 public:
  StopSignals();

  StopRequest wait(std::chrono::milliseconds patience) const;

 private:
  sigset_t signals_{};
};

}  // namespace gasworks::cli
