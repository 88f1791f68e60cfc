// The lowest point of a function with one valley, such as the distance to a convex shape.
#pragma once

namespace gasworks::sim {

// To a hundred-thousandth of the span.
template <class Function>
float lowest_between(float low, float high, const Function& height) {
  constexpr int kRounds = 28;
  for (int round = 0; round < kRounds; ++round) {
    const float third = (high - low) / 3;
    if (height(low + third) < height(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return (low + high) / 2;
}

}  // namespace gasworks::sim
