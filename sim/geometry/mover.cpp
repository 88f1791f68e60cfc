#include "sim/geometry/mover.h"

#include <algorithm>
#include <cmath>

#include "sim/core/math.h"

namespace gasworks::sim {
namespace {

constexpr PreciseVec3 kUpward{0, 0, 1};
constexpr PreciseVec3 kDownward{0, 0, -1};
constexpr double kNegligibleMotion = 1e-6;
// One stride climbs one step, so a long move is cut into several.
constexpr double kStrideInRadii = 0.75;
constexpr double kMaxStrides = 64;
// An edge holds the capsule up unless it is all but beside it.
constexpr double kLeastEdgeSupport = 0.02;
constexpr double kWedgeProbe = 2;
// Makes a slope of exactly the walkable angle walkable, however it was rounded.
constexpr double kSlopeRounding = 1e-4;

Bounds region_of_move(const MovementSettings& settings, const PreciseVec3& position,
                      const PreciseVec3& motion) {
  const double aside = settings.capsule.radius + 1.0;
  const PreciseVec3 reach{aside, aside, settings.capsule.half_height + settings.step_height + 1.0};
  const PreciseVec3 middle = position + motion * 0.5;
  const PreciseVec3 half =
      reach + PreciseVec3{std::abs(motion.x), std::abs(motion.y), std::abs(motion.z)} * 0.5;
  return {middle - half, middle + half};
}

}  // namespace

bool Obstacles::allow(const PreciseVec3& motion) const {
  return std::all_of(planes_.begin(), planes_.begin() + count_,
                     [&](const Plane& plane) { return glm::dot(motion, plane.normal) > -1e-9; });
}

PreciseVec3 Obstacles::deflect(const PreciseVec3& motion) const {
  if (allow(motion)) return motion;
  for (std::size_t i = 0; i < count_; ++i) {
    const auto& [normal, ramp] = planes_[i];
    const double into = -glm::dot(motion, normal);
    if (into <= 0) continue;
    const PreciseVec3 along = motion + (ramp ? kUpward * (into / normal.z) : normal * into);
    if (allow(along)) return along;
  }
  PreciseVec3 best{};
  for (std::size_t i = 0; i < count_; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const PreciseVec3 crease = glm::cross(planes_[i].normal, planes_[j].normal);
      const double size = glm::dot(crease, crease);
      if (size < 1e-14) continue;
      const PreciseVec3 along = crease * (glm::dot(motion, crease) / size);
      if (glm::dot(along, along) > glm::dot(best, best) && allow(along)) best = along;
    }
  }
  return best;
}

Mover::Mover(const LevelGeometry& level, const MovementSettings& settings,
             const PreciseVec3& position, const PreciseVec3& motion)
    : settings_(settings),
      nearby_(level.surfaces(), level.bodies(), region_of_move(settings, position, motion)),
      walkable_(std::max(cos_degrees(settings.walkable_slope_degrees) - kSlopeRounding,
                         kLeastEdgeSupport)) {}

std::optional<Contact> Mover::sweep(const PreciseVec3& position, const PreciseVec3& direction,
                                    double range) const {
  return nearby_.first_contact(
      {axis_of(position, settings_.capsule), settings_.capsule.radius, direction, range});
}

bool Mover::is_ground(const Contact& contact) const {
  return contact.normal.z >= walkable_ ||
         (contact.flatness >= walkable_ && contact.normal.z > kLeastEdgeSupport);
}

// A floor's edge that lies flush in a wall is met from the side like any other, but holds nothing
// up.
bool Mover::is_ledge(const PreciseVec3& position, const Contact& contact) const {
  if (!is_ground(contact)) return false;
  const std::optional<Contact> below = sweep(position, kDownward, kTouchDepth);
  return below && is_ground(*below);
}

PreciseVec3 Mover::ease_out(const PreciseVec3& position) const {
  const double radius = settings_.capsule.radius;
  const std::optional<Separation> overlap =
      nearby_.deepest_overlap(axis_of(position, settings_.capsule), radius, kTouchDepth / 2);
  if (!overlap) return position;
  return slide(position, overlap->normal * (radius - overlap->distance), SlideMode::kFree).position;
}

PreciseVec3 Mover::advance(const PreciseVec3& position, const PreciseVec3& motion) const {
  const double length = glm::length(motion);
  if (length < kNegligibleMotion) return position;
  const std::optional<Contact> contact = sweep(position, motion / length, length);
  return position + (contact ? motion * (contact->distance / length) : motion);
}

Slide Mover::slide(const PreciseVec3& position, const PreciseVec3& motion, SlideMode mode) const {
  Slide result;
  result.position = position;
  double left = 1;
  while (!result.obstacles.full()) {
    const PreciseVec3 next = result.obstacles.deflect(motion * left);
    const double length = glm::length(next);
    if (length < kNegligibleMotion) break;
    const std::optional<Contact> contact = sweep(result.position, next / length, length);
    const double share = contact ? contact->distance / length : 1;
    result.position += next * share;
    if (!contact) break;
    left *= 1 - share;
    const PreciseVec3& normal = contact->normal;
    const bool walkable = normal.z >= walkable_;
    if (mode == SlideMode::kLanding && (walkable || is_ledge(result.position, *contact))) {
      result.left_on_landing = left;
      break;
    }
    const bool walking = mode == SlideMode::kWalking;
    const bool as_wall = walking && !walkable && normal.z > 0;
    result.obstacles.add(as_wall ? glm::normalize(PreciseVec3{normal.x, normal.y, 0}) : normal,
                         walking && walkable);
    result.blocked = result.blocked || !walkable;
  }
  return result;
}

std::optional<Footing> Mover::find_ground(const PreciseVec3& position, double reach) const {
  const std::optional<Contact> below = sweep(position, kDownward, reach);
  if (!below) return std::nullopt;
  const PreciseVec3 lowered = position + kDownward * below->distance;
  if (is_ground(*below)) return Footing{lowered, below->point.z};
  // Steep faces are ground too where together they hold the capsule as a walkable slope would.
  // Otherwise a pawn in a crevice would fall for ever and never jump out.
  const PreciseVec3 slipped = slide(lowered, kDownward * kWedgeProbe, SlideMode::kLanding).position;
  if (lowered.z - slipped.z >= kWedgeProbe * (1 - walkable_ * walkable_)) return std::nullopt;
  return Footing{slipped, below->point.z};
}

std::optional<Walk> Mover::step_up(const PreciseVec3& position, const PreciseVec3& motion) const {
  const PreciseVec3 raised = advance(position, kUpward * double{settings_.step_height});
  const Slide across = slide(raised, motion, SlideMode::kWalking);
  const std::optional<Footing> ground =
      find_ground(across.position, across.position.z - position.z + kTouchDepth);
  // The round foot could rest on an edge far above itself, so the edge's height is what counts.
  const double highest = position.z - settings_.capsule.half_height + settings_.step_height;
  if (!ground || ground->height > highest + 2 * kTouchDepth) return std::nullopt;
  return Walk{ground->position, true, across.blocked};
}

Walk Mover::stride(const PreciseVec3& position, const PreciseVec3& motion) const {
  const Slide along = slide(position, motion, SlideMode::kWalking);
  if (along.blocked) {
    const std::optional<Walk> stepped = step_up(position, motion);
    if (stepped && glm::dot(stepped->position - along.position, motion) > kNegligibleMotion) {
      return *stepped;
    }
  }
  const double steepest_drop =
      glm::length(motion) * std::sqrt(1 - walkable_ * walkable_) / walkable_;
  const std::optional<Footing> ground = find_ground(
      along.position, std::max<double>(settings_.step_height, steepest_drop) + 2 * kTouchDepth);
  if (!ground) return {along.position, false, along.blocked};
  return {ground->position, true, along.blocked};
}

Walk Mover::walk(const PreciseVec3& position, const PreciseVec3& motion) const {
  const double length = glm::length(motion);
  const int strides = static_cast<int>(std::clamp(
      std::ceil(length / (settings_.capsule.radius * kStrideInRadii)), 1.0, kMaxStrides));
  const PreciseVec3 each = motion / static_cast<double>(strides);
  Walk result{position};
  for (int i = 0; i < strides; ++i) {
    if (!result.grounded) {
      const Slide rest =
          slide(result.position, each * static_cast<double>(strides - i), SlideMode::kWalking);
      return {rest.position, false, result.blocked || rest.blocked};
    }
    const Walk next = stride(result.position, each);
    result = {next.position, next.grounded, result.blocked || next.blocked};
  }
  return result;
}

bool is_on_open_floor(const LevelGeometry& level, const MovementSettings& settings,
                      const PreciseVec3& position, const PreciseVec3& motion) {
  return position.z == settings.capsule.half_height &&
         NearbySurfaces(level.surfaces(), level.bodies(),
                        region_of_move(settings, position, motion))
             .is_bare_floor();
}

}  // namespace gasworks::sim
