#include "sim/rules/targeting/query.h"

#include <algorithm>
#include <utility>

#include "sim/rules/simulation.h"
#include "sim/rules/world/perception.h"

namespace gasworks::sim {
namespace {

// Longer than the diagonal of the largest level.
constexpr double kLongestQuery = 4.0 * kMaxLevelCoordinate;

std::optional<Vec3> socket_offset(const Pack& pack, const Actor& actor, NameId socket) {
  const Pawn& pawn = pack[actor.pawn];
  const Socket* found = find_by(pawn.sockets, &Socket::name, socket);
  if (found == nullptr) return std::nullopt;
  return found->offset * Vec3{1, 1, share_of_height(pawn, movement_of(pack, actor).capsule)};
}

}  // namespace

TargetQuery::TargetQuery(const AbilityContext& ability, const Targeting& targeting)
    : ability_(ability), targeting_(targeting), scene_(ability.sim()), aim_(ability.owner().aim) {}

TargetQuery::TargetQuery(const AbilityContext& ability, const Targeting& targeting,
                         const TargetClaim& claim, float tolerance)
    : ability_(ability),
      targeting_(targeting),
      scene_(ability.sim(), ability.owner().id, claim.view_time),
      aim_(claim.aim),
      tolerance_(tolerance),
      view_time_(claim.view_time) {}

const LevelGeometry& TargetQuery::level() const {
  if (!level_) level_ = scene_.geometry_for({owner().id, owner().team});
  return *level_;
}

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

Vec3 TargetQuery::eyes() const { return origin(movement_of(sim().pack(), owner()).eye_height); }

Vec3 TargetQuery::center() const { return origin(0); }

Vec3 TargetQuery::viewpoint() const { return eyes_of(sim().pack(), owner()); }

float TargetQuery::range_from_viewpoint(const Formula& range) const {
  if (!targeting_.from) return length(range);
  return std::max(length(range) + glm::dot(eyes() - viewpoint(), direction_of(aim_)), 0.0F);
}

Vec3 TargetQuery::origin(float height) const {
  return muzzle_of(sim().pack(), level(), owner(), aim_, targeting_.from)
      .value_or(owner().body.position + Vec3{0, 0, height});
}

bool TargetQuery::allows(const Actor& actor) const {
  return filter_allows(ability_.sim(), targeting_.filter, owner().id, owner().team, actor);
}

bool TargetQuery::knows_of(const Actor& actor) const {
  return view_time_ ? sim::knows_of(ability_.sim(), owner(), actor.id, *view_time_)
                    : sim::knows_of(ability_.sim(), owner(), actor.id);
}

bool TargetQuery::had_in_view(const Actor& actor) const {
  return view_time_ ? sim::had_in_view(ability_.sim(), owner(), actor.id, *view_time_)
                    : knows_of(actor);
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
  const NameId zone =
      zone_at(sim().pack()[target.actor->pawn], target.capsule, point.z - target.position.z);
  return {target.actor->id, zone, distance, point, normal};
}

NameId zone_at(const Pawn& pawn, Capsule capsule, float height) {
  if (!pawn.body.is_box()) height /= share_of_height(pawn, capsule);
  for (const HitZone& zone : pawn.zones) {
    if (height >= zone.above && height <= zone.below) return zone.name;
  }
  return {};
}

std::optional<Vec3> muzzle_of(const Pack& pack, const LevelGeometry& level, const Actor& actor,
                              Aim aim, NameId socket) {
  const std::optional<Vec3> offset = socket_offset(pack, actor, socket);
  if (!offset) return std::nullopt;
  const Vec3 center = actor.body.position;
  const Vec3 position = center + turned_by(aim, *offset);
  const float reach = glm::distance(center, position);
  if (reach > 0 && level.cast_ray(center, (position - center) / reach, reach + 1)) {
    return std::nullopt;
  }
  return position;
}

Vec3 turned_by(Aim facing, Vec3 offset) {
  return forward_of(facing) * offset.x + right_of(facing) * offset.y + Vec3{0, 0, offset.z};
}

std::optional<Vec3> socket_position(const Pack& pack, const Actor& actor, Vec3 center,
                                    NameId socket) {
  const std::optional<Vec3> offset = socket_offset(pack, actor, socket);
  return offset ? std::optional(center + turned_by(actor.aim, *offset)) : std::nullopt;
}

std::optional<Vec3> location_in(const TargetData& data) {
  if (data.kind == TargetDataKind::kLocation) return data.location;
  if (data.hits.empty()) return std::nullopt;
  return data.hits.front().point;
}

}  // namespace gasworks::sim
