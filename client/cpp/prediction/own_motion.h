// Where the player's pawn, projectiles and areas are drawn between ticks and across corrections.
#pragma once

#include <vector>

#include "client/cpp/state.h"
#include "client/cpp/view/refill.h"
#include "sim/state/actor.h"

namespace gasworks::client {

// Each moves from where the latest tick left it toward where the next one will, so the picture is
// not a tick behind the input. When a new forecast differs from the old, the difference fades.
class OwnMotion {
 public:
  // `now` is `share` of the way along the old forecast, and `new_share` along this one. A tick
  // gives 1 and 0; a correction gives the same share twice.
  void forecast(const sim::Actor& latest, const sim::Actor& next, float share, float new_share);
  void fade(Duration elapsed);

  Vector pawn_position(float share) const;
  void show_hazards(float share, Refill<Entity>& entities) const;

 private:
  struct Path {
    sim::Vec3 from{};
    sim::Vec3 to{};
    sim::Vec3 error{};

    sim::Vec3 at(float share) const { return from + (to - from) * share + error; }
    // Takes over from `old` without a jump, unless the two are far apart.
    void continue_from(const Path& old, float share, float new_share);
  };
  struct Hazard {
    Entity entity;
    sim::PredictionKey key = 0;
    sim::Handle handle = sim::Handle::kNone;
    Path path;
  };

  void adopt_hazards(float share, float new_share);

  Path pawn_;
  std::optional<std::uint32_t> teleports_;
  std::vector<Hazard> hazards_;
  std::vector<Hazard> next_hazards_;
  std::uint32_t hazards_seen_ = 0;
};

}  // namespace gasworks::client
