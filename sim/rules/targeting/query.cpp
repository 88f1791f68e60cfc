#include "sim/rules/targeting/query.h"

#include <algorithm>
#include <utility>

#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

// Longer than the diagonal of the largest level.
constexpr double kLongestQuery = 4.0 * kMaxLevelCoordinate;

}  // namespace

TargetQuery::TargetQuery(const AbilityContext& ability, const Targeting& targeting)
    : ability_(ability), targeting_(targeting), scene_(ability.sim()), aim_(ability.owner().aim) {}

TargetQuery::TargetQuery(const AbilityContext& ability, const Targeting& targeting,
                         const TargetClaim& claim, float tolerance)
    : ability_(ability),
      targeting_(targeting),
      scene_(ability.sim(), ability.owner().id, claim.view_time),
      aim_(claim.aim),
      tolerance_(tolerance) {}

const LevelGeometry& TargetQuery::level() const { return sim().geometry(); }

RandomStream TargetQuery::shared_random() const { return {activation().targeting_count}; }

RandomStream TargetQuery::secret_random() const {
  if (!sim().is_authority()) return shared_random();
  return {owner().random.peek(ability_.ability().name)};
}

// A random() in a range comes from the one roll that this targeting will use up, so that it is the
// same however often the query is made.
double TargetQuery::evaluate(const Formula& formula) const {
  if (!targeting_.has_rolled_argument) return ability_.evaluate(formula);
  Luck& luck = ability_.owner().random;
  Luck own = std::exchange(luck, {secret_random().state});
  const bool had_rolled = activation().has_rolled;
  const double value = ability_.evaluate(formula);
  luck = std::move(own);
  ability_.activation()->has_rolled = had_rolled;
  return value;
}

float TargetQuery::length(const Formula& formula) const {
  const double value = evaluate(formula);
  return value > 0 ? static_cast<float>(std::min(value, kLongestQuery)) : 0;
}

Vec3 TargetQuery::eyes() const { return origin(sim().pack()[owner().pawn].movement.eye_height); }

Vec3 TargetQuery::center() const { return origin(0); }

Vec3 TargetQuery::viewpoint() const { return eyes_of(sim().pack(), owner()); }

float TargetQuery::range_from_viewpoint(const Formula& range) const {
  if (!targeting_.from) return length(range);
  return std::max(length(range) + glm::dot(eyes() - viewpoint(), direction_of(aim_)), 0.0F);
}

Vec3 TargetQuery::origin(float height) const {
  return muzzle_of(sim(), owner(), aim_, targeting_.from)
      .value_or(owner().body.position + Vec3{0, 0, height});
}

bool TargetQuery::allows(const Actor& actor) const {
  return filter_allows(sim(), targeting_.filter, owner().id, owner().team, actor);
}

Sightings TargetQuery::near(Vec3 from, Vec3 to, float reach) const {
  Sightings sightings = scene_.near(from, to, reach);
  const auto rejected = [&](const Sighting& sighting) { return !allows(*sighting.actor); };
  sightings.erase(std::remove_if(sightings.begin(), sightings.end(), rejected), sightings.end());
  return sightings;
}

Hit TargetQuery::hit_on(const Sighting& target, Vec3 origin) {
  const float distance = glm::distance(origin, target.position);
  const Vec3 normal = distance > 0 ? (origin - target.position) / distance : Vec3{0, 0, 1};
  return {target.actor->id, NameId{}, distance, target.position, normal};
}

Hit TargetQuery::hit_at(const Sighting& target, float distance, Vec3 point, Vec3 normal) const {
  const NameId zone = zone_at(sim().pack()[target.actor->pawn], point.z - target.position.z);
  return {target.actor->id, zone, distance, point, normal};
}

NameId zone_at(const Pawn& pawn, float height) {
  for (const HitZone& zone : pawn.zones) {
    if (height >= zone.above && height <= zone.below) return zone.name;
  }
  return {};
}

Vec3 eyes_of(const Pack& pack, const Actor& actor) {
  return actor.body.position + Vec3{0, 0, pack[actor.pawn].movement.eye_height};
}

std::optional<Vec3> muzzle_of(const Simulation& sim, const Actor& actor, Aim aim, NameId socket) {
  const Socket* found = find_by(sim.pack()[actor.pawn].sockets, &Socket::name, socket);
  if (found == nullptr) return std::nullopt;
  const Vec3 center = actor.body.position;
  const Vec3 position = center + turned_by(aim, found->offset);
  const float reach = glm::distance(center, position);
  if (reach > 0 && sim.geometry().cast_ray(center, (position - center) / reach, reach + 1)) {
    return std::nullopt;
  }
  return position;
}

Vec3 turned_by(Aim facing, Vec3 offset) {
  return forward_of(facing) * offset.x + right_of(facing) * offset.y + Vec3{0, 0, offset.z};
}

std::optional<Vec3> socket_position(const Pack& pack, const Actor& actor, Vec3 center,
                                    NameId socket) {
  const Socket* found = find_by(pack[actor.pawn].sockets, &Socket::name, socket);
  if (found == nullptr) return std::nullopt;
  return center + turned_by(actor.aim, found->offset);
}

std::optional<Vec3> location_in(const TargetData& data) {
  if (data.kind == TargetDataKind::kLocation) return data.location;
  if (data.hits.empty()) return std::nullopt;
  return data.hits.front().point;
}

}  // namespace gasworks::sim
