#include "sim/state/montage_playback.h"

#include <cmath>

namespace gasworks::sim {

Duration MontagePlayback::position_at(Time time) const {
  return position + Duration{std::llround(static_cast<double>((time - since).count()) * rate)};
}

}  // namespace gasworks::sim
