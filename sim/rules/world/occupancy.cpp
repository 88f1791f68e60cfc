#include "sim/rules/world/occupancy.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gasworks::sim {

void Occupancy::reserve(std::size_t actors) {
  places_.reserve(actors);
  on_ground_.reserve(actors);
  grid_.reserve(actors);
}

void Occupancy::clear() {
  places_.clear();
  on_ground_.clear();
}

void Occupancy::add(Vec3 place) {
  on_ground_.push_back({Vec2(place), static_cast<std::uint32_t>(places_.size())});
  places_.push_back(place);
}

void Occupancy::index() { grid_.rebuild(on_ground_); }

float Occupancy::room_beyond(Vec3 point, float least) const {
  float room = std::numeric_limits<float>::max();
  const auto consider = [&](Vec3 place) {
    room = std::min(room, glm::dot(place - point, place - point));
  };
  grid_.for_each_within(Vec2(point), std::sqrt(std::max(least, 0.0F)),
                        [&](std::uint32_t index) { consider(places_[index]); });
  if (room > least) std::ranges::for_each(places_, consider);
  return room;
}

}  // namespace gasworks::sim
