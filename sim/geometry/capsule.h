// A pawn's shape (rule W2).
#pragma once

namespace gasworks::sim {

// Upright, and placed by its centre. As in Unreal, the half-height includes the cap, so it is never
// less than the radius.
struct Capsule {
  float radius = 34;
  float half_height = 88;
};

}  // namespace gasworks::sim
