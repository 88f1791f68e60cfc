#include "sim/rules/world/muzzle.h"

#include <cmath>

#include "sim/geometry/shapes.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/perception.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// The mark's distance is rounded up to this, so that a client, which has the others' places less
// exactly, most often arrives at the same.
constexpr float kDepthStep = 10;

std::optional<SurfaceHit> first_body(const Scene& scene, const Actor& owner,
                                     const ActorFilter& filter, const Departure& ray, float range) {
  Simulation& sim = scene.sim();
  std::optional<SurfaceHit> first;
  const Vec3 end = ray.position + ray.direction * range;
  for (const Sighting& other : scene.near(ray.position, end, 0)) {
    if (other.box || other.actor == &owner || !knows_of(sim, owner, other.actor->id) ||
        !filter_allows(sim, filter, owner.id, owner.team, *other.actor))
      continue;
    const auto touch = sweep_sphere_against_capsule(ray.position, 0, ray.direction, range,
                                                    other.position, other.capsule);
    if (touch && (!first || touch->distance < first->distance)) first = touch;
  }
  return first;
}

}  // namespace

Departure departure_of(const Scene& scene, const Actor& owner, NameId socket,
                       const ActorFilter& filter, float range) {
  Simulation& sim = scene.sim();
  const LevelGeometry level = scene.geometry_for({owner.id, owner.team});
  const Departure view{eyes_of(sim.pack(), owner), direction_of(owner.aim)};
  const std::optional<Vec3> muzzle = muzzle_of(sim.pack(), level, owner, owner.aim, socket);
  if (!muzzle || *muzzle == view.position) return view;

  sim.work.spend(2 * price::kRay);
  const Vec3 arm = *muzzle - view.position;
  const float ahead = glm::dot(arm, view.direction);
  float depth = std::max(range + ahead, 0.0F);
  if (const auto wall = level.cast_ray(view.position, view.direction, depth)) {
    depth = wall->distance;
  }
  if (const auto body = first_body(scene, owner, filter, view, depth)) depth = body->distance;
  if (depth < ahead + kDepthStep) return view;

  // It starts just inside anybody who stands between the owner and its socket.
  const Departure along_arm{view.position, glm::normalize(arm)};
  if (const auto body = first_body(scene, owner, filter, along_arm, glm::length(arm))) {
    return {body->point - body->normal, view.direction};
  }
  const Vec3 mark = view.position + view.direction * (std::ceil(depth / kDepthStep) * kDepthStep);
  return {*muzzle, glm::normalize(mark - *muzzle)};
}

}  // namespace gasworks::sim
