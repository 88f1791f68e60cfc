// All that a targeting kind works from: who asks, from where, and at what it is looking.
#pragma once

#include <cstdint>
#include <optional>

#include "sim/core/random.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/targeting/scene.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/rules/world/stance.h"

namespace gasworks::sim {

// A query changes nothing, so the same one can be made, judged and explained.
class TargetQuery {
 public:
  // The owner's present aim at the present scene. The ability must not have ended.
  TargetQuery(const AbilityContext& ability, const Targeting& targeting);
  // As the client saw things.
  TargetQuery(const AbilityContext& ability, const Targeting& targeting, const TargetClaim& claim,
              float tolerance);

  const Simulation& sim() const { return ability_.sim(); }
  // With the bodies that stop the owner's shots.
  const LevelGeometry& level() const;
  const Actor& owner() const { return ability_.owner(); }
  const Activation& activation() const { return *ability_.activation(); }
  const EventPayload& event() const { return ability_.event(); }
  const Scene& scene() const { return scene_; }
  Aim aim() const { return aim_; }
  // In centimetres. Zero but while a claim is judged.
  float tolerance() const { return tolerance_; }

  // For a pattern that players can learn. Client and server draw the same numbers from this, in
  // every activation.
  RandomStream shared_random() const;
  // For a kind that `rolls`. What a client draws from this is only for show.
  RandomStream secret_random() const;
  double evaluate(const Formula& formula) const;
  // Finite, and not negative.
  float length(const Formula& formula) const;

  // Where a query begins. Both give the `from` socket instead, if the owner has it.
  Vec3 eyes() const;
  Vec3 center() const;
  // A shot goes to what is under the crosshair, so it is traced from the eyes themselves (rule
  // H1). Its range counts from the `from` socket.
  Vec3 viewpoint() const;
  float range_from_viewpoint(const Formula& range) const;

  bool allows(const Actor& actor) const;
  // Whether the owner may know of it, and whether it surely does (rule V3). A kind that picks its
  // targets leaves out the rest, and no kind holds them against a claim.
  bool knows_of(const Actor& actor) const;
  bool had_in_view(const Actor& actor) const;
  // Those of Scene::near that the filter allows.
  Sightings near(Vec3 from, Vec3 to, float reach) const;
  // The actor itself, with no part of it singled out.
  static Hit hit_on(const Sighting& target, Vec3 origin);
  // A point on its capsule, and the zone that it is in.
  Hit hit_at(const Sighting& target, float distance, Vec3 point, Vec3 normal) const;

 private:
  Vec3 origin(float height) const;

  const AbilityContext& ability_;
  const Targeting& targeting_;
  Scene scene_;
  Aim aim_;
  float tolerance_ = 0;
  std::optional<Time> view_time_;
  mutable std::optional<LevelGeometry> level_;
};

// The zone at this height above the pawn's centre, if it has one there.
NameId zone_at(const Pawn& pawn, Capsule capsule, float height);

// A socket to shoot from. Nothing if the pawn lacks it, or if it is poking through a wall.
std::optional<Vec3> muzzle_of(const Pack& pack, const LevelGeometry& level, const Actor& actor,
                              Aim aim, NameId socket);

// From forward, right and up to the world's axes.
Vec3 turned_by(Aim facing, Vec3 offset);

// Where a socket is on an actor that stands at `center`. Nothing if its pawn has no such socket.
std::optional<Vec3> socket_position(const Pack& pack, const Actor& actor, Vec3 center,
                                    NameId socket);

// The data's location, or else its first hit's point. Nothing if it has neither.
std::optional<Vec3> location_in(const TargetData& data);

}  // namespace gasworks::sim
