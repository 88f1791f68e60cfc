#include "client/cpp/types.h"

#include "client/cpp/view/convert.h"

namespace gasworks::client {

Duration steady_time() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

Aim aim_between(Vector from, Vector to) {
  return shown(sim::aim_along(simulated(to) - simulated(from)));
}

}  // namespace gasworks::client
