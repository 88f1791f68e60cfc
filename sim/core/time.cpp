#include "sim/core/time.h"

#include <cmath>

namespace gasworks::sim {

Duration from_seconds(double seconds) {
  if (!(seconds > 0)) return Duration::zero();
  if (seconds >= to_seconds(kLongestDuration)) return kLongestDuration;
  return Duration{std::llround(seconds * 1e6)};
}

}  // namespace gasworks::sim
