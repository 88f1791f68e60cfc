// The small values that the rest of the SDK is written in.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

namespace gasworks::client {

using Duration = std::chrono::microseconds;

// The time since any fixed moment. It must never run backward.
using Clock = std::function<Duration()>;
// What an empty Clock stands for.
Duration steady_time();

// A position in one of Content's lists. Ids differ between packs, so look them up by name.
using Id = std::uint32_t;
inline constexpr Id kNoId = 0xFFFF'FFFF;

// Names an actor, a projectile or an area within a match. 0 is none.
using EntityId = std::uint32_t;

// Centimetres in Unreal's frame: X forward, Y right, Z up.
struct Vector {
  float x = 0;
  float y = 0;
  float z = 0;
};

// Degrees. Yaw turns from +X toward +Y, and pitch runs from -90 (down) to 90 (up).
struct Aim {
  float yaw = 0;
  float pitch = 0;
};

// The aim that looks from one point at another.
Aim aim_between(Vector from, Vector to);

}  // namespace gasworks::client
