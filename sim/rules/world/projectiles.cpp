#include "sim/rules/world/projectiles.h"

#include <algorithm>
#include <cmath>

#include "sim/geometry/flight.h"
#include "sim/geometry/shapes.h"
#include "sim/rules/abilities/gameplay_event.h"
#include "sim/rules/effects/effect_container.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/hazards.h"
#include "sim/rules/world/perception.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// In a tick. One that rattles in a corner loses the rest of the tick.
constexpr int kMaxBounces = 8;

struct Strike {
  // Of the leg.
  float share = 0;
  Hit hit;
};

// One projectile's way through one tick.
class TickFlight {
 public:
  TickFlight(Simulation& sim, Projectile& projectile, const HazardRules& rules, Time until)
      : sim_(sim),
        projectile_(projectile),
        rules_(rules),
        until_(until),
        scene_(scene_of_shooter(sim, rules, projectile.payload.owner, until)),
        level_(scene_.geometry_for({projectile.payload.owner, projectile.payload.team})) {}

  // False if it has run out of range or time without going off.
  bool fly() {
    const Time stop = std::min(until_, projectile_.expires);
    int bounces = 0;
    while (projectile_.phase == Projectile::Phase::kFlying && projectile_.flown_until < stop &&
           bounces < kMaxBounces) {
      const double seconds = next_leg_seconds(stop);
      steer(seconds);
      sim_.work.spend(price::kQuery + price::kRay);
      const Leg leg = fly_leg(level_, ball(), seconds, range_left());
      if (const std::optional<Strike> strike = first_strike(leg)) {
        advance(leg, strike->share);
        meet_actor(strike->hit);
      } else if (leg.hit) {
        advance(leg, 1);
        meet_level(*leg.hit);
        ++bounces;
      } else {
        const bool out_of_range = leg.length >= range_left();
        advance(leg, 1);
        if (out_of_range) return false;
      }
    }
    if (projectile_.phase == Projectile::Phase::kDetonating) return true;
    projectile_.flown_until = stop;
    if (stop < projectile_.expires) return true;
    if (projectile_.fused) detonate({.point = projectile_.position, .normal = {0, 0, 1}});
    return projectile_.fused;
  }

 private:
  Ball ball() const {
    return {projectile_.position, projectile_.velocity, projectile_.radius, projectile_.gravity};
  }
  float range_left() const { return std::max(projectile_.range - projectile_.travelled, 0.0F); }

  // Cuts what is left into equal legs. A tick at 30 Hz, however it was rounded, is one.
  double next_leg_seconds(Time stop) const {
    const double left = to_seconds(stop - projectile_.flown_until);
    return left / std::max(1.0, std::ceil(left / kLongestLegSeconds - 0.001));
  }

  void steer(double seconds) {
    const std::optional<Sighting> target = scene_.sight(projectile_.homing_target);
    if (!target || !allows(*target->actor)) return;
    // Or its course would show where a hidden target has gone.
    const Actor* owner = sim_.find(projectile_.payload.owner);
    if (owner != nullptr && !knows_of(sim_, *owner, target->actor->id)) return;
    projectile_.velocity =
        turn_toward(projectile_.velocity, target->position - projectile_.position,
                    projectile_.homing_degrees_per_second * seconds);
  }

  bool allows(const Actor& actor) const {
    return filter_allows(sim_, rules_.filter, projectile_.payload.owner, projectile_.payload.team,
                         actor);
  }

  float share_of_tick(double seconds_on) const {
    const double elapsed = to_seconds(projectile_.flown_until - sim_.now()) + seconds_on;
    return static_cast<float>(std::clamp(elapsed / to_seconds(until_ - sim_.now()), 0.0, 1.0));
  }

  // A client has the others standing still within each tick, and so does its view of the past.
  List<PawnPath, 16> paths_near(const Leg& leg) const {
    List<PawnPath, 16> paths;
    if (!scene_.is_rewound()) {
      const float reach = projectile_.radius + leg.length;
      for (const PawnPath* path : sim_.pawn_paths.near(Vec2(projectile_.position), reach)) {
        paths.push_back(*path);
      }
      return paths;
    }
    for (const Sighting& seen :
         scene_.near(projectile_.position, leg.end.position, projectile_.radius)) {
      if (!seen.box) paths.push_back({seen.actor->id, seen.capsule, seen.position, seen.position});
    }
    return paths;
  }

  // In each pawn's own frame, so that neither can slip past the other between two ticks.
  std::optional<Strike> first_strike(const Leg& leg) const {
    const float began = share_of_tick(0);
    const float ended = share_of_tick(leg.seconds);
    const Vec3 from = projectile_.position;
    std::optional<Strike> first;
    for (const PawnPath& path : paths_near(leg)) {
      sim_.work.spend(price::kCandidate);
      if (contains(projectile_.pierced, path.actor) || level_.has_body_of(path.actor)) continue;
      const Vec3 center = path.from + (path.to - path.from) * began;
      const Vec3 drift = (path.to - path.from) * (ended - began);
      const Vec3 motion = leg.end.position - from - drift;
      const float length = glm::length(motion);
      const auto touch = sweep_sphere_against_capsule(from, projectile_.radius,
                                                      length > 0 ? motion / length : Vec3{1, 0, 0},
                                                      length, center, path.capsule);
      // It starts out inside its owner.
      if (!touch || (touch->distance == 0 && path.actor == projectile_.payload.owner)) continue;

      const float share = length > 0 ? touch->distance / length : 0;
      const Actor& actor = *sim_.find(path.actor);
      if ((first && first->share <= share) || !allows(actor)) continue;
      const Vec3 point = touch->point + drift * share;
      // A large one may be launched with its far side through a wall.
      if (touch->distance == 0 && !level_.line_of_sight(from, point)) continue;
      first = {share,
               {actor.id, zone_at(sim_.pack()[actor.pawn], path.capsule, touch->point.z - center.z),
                projectile_.travelled + leg.length * share, point, touch->normal}};
    }
    return first;
  }

  void advance(const Leg& leg, float share) {
    projectile_.position =
        share == 1 ? leg.end.position
                   : projectile_.position + (leg.end.position - projectile_.position) * share;
    projectile_.velocity = leg.end.velocity;
    projectile_.travelled += leg.length * share;
    projectile_.flown_until =
        std::min(until_, projectile_.flown_until + from_seconds(leg.seconds * share));
  }

  void meet_actor(const Hit& hit) {
    if (projectile_.pierced.size() >= projectile_.pierce) return detonate(hit);
    projectile_.pierced.push_back(hit.actor);
    projectile_.piercings.push_back(hit);
  }

  // A body is a wall that can be hurt.
  void meet_level(const SurfaceHit& hit) {
    const bool bounces = projectile_.bounce > 0;
    const auto velocity = bounces ? rebound(ball(), hit.normal, projectile_.bounce) : std::nullopt;
    projectile_.velocity = velocity.value_or(Vec3{});
    if (velocity) return;
    if (bounces && projectile_.fused) {
      projectile_.phase = Projectile::Phase::kResting;
    } else {
      const Actor* body = sim_.find(hit.body);
      detonate({.actor = body != nullptr && allows(*body) ? body->id : ActorId{},
                .distance = projectile_.travelled,
                .point = hit.point,
                .normal = hit.normal});
    }
  }

  void detonate(const Hit& impact) {
    projectile_.phase = Projectile::Phase::kDetonating;
    projectile_.impact = impact;
  }

  Simulation& sim_;
  Projectile& projectile_;
  const HazardRules& rules_;
  Time until_;
  Scene scene_;
  LevelGeometry level_;
};

HitList victims_of(Simulation& sim, const Projectile& projectile, const HazardRules& rules) {
  HitList victims;
  Hit direct = projectile.impact;
  if (projectile.explosion_radius > 0) {
    const Time tick_ends = time_of(sim.state.tick, sim.options().tick_rate);
    const Scene scene = scene_of_shooter(sim, rules, projectile.payload.owner, tick_ends);
    victims = caught_in_sphere(scene, rules, projectile.payload, projectile.position,
                               projectile.explosion_radius);
    if (const Hit* again = find_by(victims, &Hit::actor, direct.actor))
      erase_element(victims, again);
    // Distances are from the blast, so that a falloff gives a direct hit its whole force.
    direct.distance = 0;
  }
  if (direct.actor) victims.insert(victims.begin(), direct);
  return victims;
}

void announce_impact(Simulation& sim, const Projectile& projectile, const HazardRules& rules,
                     const HitList& victims) {
  Actor* owner = sim.find(projectile.payload.owner);
  if (owner == nullptr) return;
  const Payload& payload = projectile.payload;
  const Hit& impact = projectile.impact;
  if (rules.cue) {
    sim.report(CueFired{owner->id, rules.cue, CueFired::Kind::kExecuted, owner->id, payload.key,
                        projectile.explosion_radius, projectile.position, true});
  }
  if (!rules.event) return;
  const TargetData data{
      .kind = TargetDataKind::kLocation, .hits = victims, .location = projectile.position};
  const EffectContext context{owner->id,   payload.team, payload.ability, {},
                              payload.key, true,         impact};
  send_event(
      sim, *owner,
      {.tag = rules.event, .instigator = owner->id, .target = impact.actor, .context = context},
      &data);
}

void trace_arrival(Simulation& sim, const Projectile& projectile) {
  const bool goes_off = projectile.phase == Projectile::Phase::kDetonating;
  sim.trace(ProjectileArrived{projectile.payload.owner, projectile.payload.ability,
                              projectile.position, goes_off ? projectile.impact.actor : ActorId{},
                              goes_off});
}

}  // namespace

void add_projectile(Actor& owner, Projectile projectile) {
  std::vector<Projectile>& projectiles = owner.world.hazards.projectiles;
  if (projectiles.size() >= kMaxProjectilesPerActor) projectiles.erase(projectiles.begin());
  projectiles.push_back(std::move(projectile));
}

void move_projectiles(Simulation& sim, Actor* holder, Time until) {
  std::vector<Projectile>& projectiles = hazards_of(sim, holder).projectiles;
  for (auto projectile = projectiles.begin(); projectile != projectiles.end();) {
    if (sim.work.exhausted()) return;
    const Payer payer(sim.work, projectile->payload.ability);
    const HazardRules* rules = rules_of_hazard(sim.pack(), projectile->payload);
    const bool flies_on = rules != nullptr && TickFlight(sim, *projectile, *rules, until).fly();
    if (!flies_on && projectile->piercings.empty()) {
      trace_arrival(sim, *projectile);
      projectile = projectiles.erase(projectile);
      continue;
    }
    if (!flies_on) projectile->phase = Projectile::Phase::kSpent;
    if (projectile->phase == Projectile::Phase::kDetonating || !projectile->piercings.empty()) {
      schedule(sim, holder, projectile->flown_until, TimerKind::kProjectile, projectile->handle);
    }
    ++projectile;
  }
}

void detonate_projectile(Simulation& sim, Actor* holder, Handle handle) {
  std::vector<Projectile>& projectiles = hazards_of(sim, holder).projectiles;
  Projectile* found = find_by(projectiles, &Projectile::handle, handle);
  if (found == nullptr) return;
  Projectile projectile = *found;
  found->piercings.clear();
  const bool goes_off = projectile.phase == Projectile::Phase::kDetonating;
  if (goes_off || projectile.phase == Projectile::Phase::kSpent) {
    trace_arrival(sim, projectile);
    erase_element(projectiles, found);
  }
  const HazardRules* rules = rules_of_hazard(sim.pack(), projectile.payload);
  if (rules == nullptr) return;

  const Payer payer(sim.work, projectile.payload.ability);
  ContainerSpec& spec = projectile.payload.spec;
  if (!projectile.piercings.empty()) {
    ContainerSpec in_passing = spec;
    add_targets(in_passing, {projectile.piercings.data(), projectile.piercings.size()});
    apply_container_spec(sim, in_passing);
  }
  if (!goes_off) return;
  const HitList victims = victims_of(sim, projectile, *rules);
  add_targets(spec, {victims.data(), victims.size()});
  apply_container_spec(sim, spec);
  announce_impact(sim, projectile, *rules, spec.targets);
}

}  // namespace gasworks::sim
