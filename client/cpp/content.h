// The names in the pack that a match is played with, and a cache of packs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/cpp/types.h"

namespace gasworks::client {

// An upright capsule whose position is its centre.
struct PawnShape {
  float radius = 0;
  float half_height = 0;
  // Above the centre. Aiming starts there.
  float eye_height = 0;
  float crouched_half_height = 0;
  float crouched_eye_height = 0;
  // If its body is a box that turns with it: half its size forward, right and up. Zero for a
  // marker.
  std::optional<Vector> box;

  // Itself, with the heights of an entity that is `crouched` or not.
  PawnShape in_stance(bool crouched) const {
    return crouched ? PawnShape{radius,
                                crouched_half_height,
                                crouched_eye_height,
                                crouched_half_height,
                                crouched_eye_height,
                                box}
                    : *this;
  }
};

// All that is solid in a level.
struct LevelShape {
  // Aligned with the axes.
  struct Box {
    Vector center;
    Vector half_extent;
  };

  // An endless plane at Z = 0.
  bool floor = false;
  std::vector<Box> boxes;
  std::vector<Vector> vertices;
  // Three for each triangle, which is solid from both sides.
  std::vector<std::uint32_t> indices;
};

struct Content {
  std::string hash;
  // Empty for a bare floor.
  std::string level;
  std::vector<std::string> tags;
  std::vector<std::string> attributes;
  std::vector<std::string> effects;
  std::vector<std::string> abilities;
  std::vector<std::string> items;
  std::vector<std::string> montages;
  std::vector<std::string> pawns;
  // One for each of `pawns`.
  std::vector<PawnShape> pawn_shapes;
  // For a client that predicts, or has Options::wants_level.
  std::optional<LevelShape> level_shape;
};

// A name's id in one of Content's lists, without regard to case, or kNoId.
Id find_id(const std::vector<std::string>& names, std::string_view name);

// Keeps the last few packs and levels by hash, so that the clients that share it download and build
// each only once. Those clients may be on any threads, but must use the same registry.
class ContentCache;
std::shared_ptr<ContentCache> make_content_cache();

}  // namespace gasworks::client
