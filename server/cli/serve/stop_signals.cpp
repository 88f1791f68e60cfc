// The signals that stop a server.
#include "server/cli/serve/stop_signals.h"

#include <pthread.h>

#include <ctime>

namespace gasworks::cli {

StopSignals::StopSignals() {
  std::signal(SIGPIPE, SIG_IGN);
  sigemptyset(&signals_);
  sigaddset(&signals_, SIGTERM);
  sigaddset(&signals_, SIGINT);
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) sigaddset(&signals_, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals_, nullptr);
}

StopRequest StopSignals::wait(std::chrono::milliseconds patience) const {
  const timespec timeout{.tv_sec = patience.count() / 1000,
                         .tv_nsec = patience.count() % 1000 * 1'000'000};
  const int signal = sigtimedwait(&signals_, nullptr, &timeout);
  if (signal < 0) return StopRequest::kNone;
  return signal == SIGTERM ? StopRequest::kDrain : StopRequest::kNow;
}

}  // namespace gasworks::cli
