// `spawn_projectile`: fires a container spec along the aim (rule C3).

#include "sim/builtins/common/argument_checks.h"
#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/builtins/common/hazard.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/hazards.h"
#include "sim/rules/world/muzzle.h"
#include "sim/rules/world/perception.h"
#include "sim/rules/world/projectiles.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

class SpawnProjectileStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    describe_hazard(parameters, hazard_);
    parameters.add("speed", &speed_, "At launch, in cm/s.").required();
    parameters.add("radius", &radius_, "Of its sphere, in centimetres.");
    parameters.add("gravity", &gravity_, "In cm/s each second; a pawn's is 980.");
    parameters.add("range", &range_, "The length of path after which it vanishes.");
    parameters.add("from", &from_, "A socket to fire from, in place of the eyes.")
        .used_as(Use::kSocket);
    parameters.add("bounce", &bounce_,
                   "From 0 to 1: the share of its speed that it keeps off the level. With 0 it "
                   "goes off there.");
    parameters.add("fuse", &fuse_, "Seconds after which it goes off by itself.");
    parameters.add("homing", &homing_,
                   "Degrees a second that it may turn toward the latest target, or else the "
                   "nearest actor ahead.");
    parameters.add("pierce", &pierce_,
                   "How many actors it passes through, hitting each, before it stops in the next.");
    parameters.add("count", &count_, "How many are fired, in a fan.");
    parameters.add("spread", &spread_, "The fan's full angle, in degrees, from side to side.");
    parameters.add("max_rewind", &hazard_.max_rewind,
                   "Up to how many seconds ago it meets the others where its shooter saw them.");
    parameters.add("explode.radius", &explosion_radius_,
                   "It also reaches the actors in sight within this of where it goes off.");
    parameters.add("cue", &hazard_.cue, "Fired where it goes off.").used_as(Use::kCue);
    parameters
        .add("event", &hazard_.event,
             "Sent to the owner when it goes off, with that place as target data.")
        .used_as(Use::kSendsEvent);
  }

  std::string check(const Pack& /*pack*/) const override {
    const auto longest = static_cast<int>(to_seconds(kLongestRewind));
    return first_of({check_between("pierce", pierce_, 0, kMaxTargets),
                     check_between("count", count_, 1, kMaxPellets),
                     check_between("spread", spread_, 0, 360),
                     check_between("max_rewind", formula_default(hazard_.max_rewind), 0, longest)});
  }

  StepTraits traits() const override { return {.hazard = &hazard_}; }

  Flow run(AbilityContext& ability) const override {
    std::optional<Payload> payload = make_payload(ability, hazard_.spec);
    if (!payload) return Flow::next();
    Simulation& sim = ability.sim();
    Actor& owner = ability.owner();

    Projectile projectile;
    projectile.range = evaluate_within(ability, range_, 0, kLongestWay);
    const Scene scene = scene_of_shooter(sim, hazard_, owner.id, sim.now());
    const Departure departure = departure_of(scene, owner, from_, hazard_.filter, projectile.range);
    projectile.position = departure.position;
    projectile.velocity = departure.direction * evaluate_within(ability, speed_, 0, kMaxSpeed);
    projectile.flown_until = sim.now();
    projectile.fused = fuse_.given;
    projectile.expires =
        sim.now() +
        std::min(fuse_.given ? ability.evaluate_duration(fuse_) : kLongestFlight, kLongestFlight);
    projectile.radius = evaluate_within(ability, radius_, 0, kLongestWay);
    projectile.gravity = evaluate_within(ability, gravity_, -kMaxSpeed, kMaxSpeed);
    projectile.bounce = evaluate_within(ability, bounce_, 0, 1);
    projectile.homing_degrees_per_second = evaluate_within(ability, homing_, 0, kMaxSpeed);
    projectile.explosion_radius = evaluate_within(ability, explosion_radius_, 0, kLongestWay);
    projectile.pierce = to_whole(ability.evaluate(pierce_), 0, kMaxTargets);
    projectile.payload = std::move(*payload);
    if (projectile.homing_degrees_per_second > 0)
      projectile.homing_target = quarry(ability, scene, projectile);
    fire_fan(ability, projectile);
    return Flow::next();
  }

 private:
  void fire_fan(const AbilityContext& ability, const Projectile& middle) const {
    const int count = to_whole(ability.evaluate(count_), 1, kMaxPellets);
    const float spread = evaluate_within(ability, spread_, 0, 360);
    // A full circle has no two at its ends, and one straight ahead.
    const bool is_ring = spread == 360;
    const float gap = spread / static_cast<float>(std::max(is_ring ? count : count - 1, 1));
    const float first = is_ring || count == 1 ? 0 : -spread / 2;
    ability.sim().work.spend(price::kCandidate * (count - 1));
    for (int i = 0; i < count; ++i) {
      Projectile projectile = middle;
      projectile.handle = next_hazard_handle(ability);
      const float turn = first + gap * static_cast<float>(i);
      if (turn != 0) projectile.velocity = turned_by({turn, 0}, middle.velocity);
      add_projectile(ability.owner(), std::move(projectile));
    }
  }

  ActorId quarry(const AbilityContext& ability, const Scene& scene,
                 const Projectile& projectile) const {
    const HitList targets = ability.recipients(Recipient::kTargets);
    if (!targets.empty()) return targets.front().actor;
    const Vec3 ahead = direction_of(ability.owner().aim);
    for (const Hit& hit : caught_in_sphere(scene, hazard_, projectile.payload, projectile.position,
                                           projectile.range)) {
      if (hit.actor != ability.owner().id && glm::dot(hit.normal, ahead) < 0 &&
          knows_of(ability.sim(), ability.owner(), hit.actor)) {
        return hit.actor;
      }
    }
    return {};
  }

  HazardRules hazard_{.line_of_sight = true, .max_rewind = 0.5F};
  Formula speed_;
  Formula radius_;
  Formula gravity_;
  Formula range_ = formula_default(10'000);
  NameId from_;
  Formula bounce_;
  Formula fuse_;
  Formula homing_;
  Formula explosion_radius_;
  Formula pierce_;
  Formula count_ = formula_default(1);
  Formula spread_;
};

}  // namespace

void register_spawn_projectile_step(Registry& registry) {
  registry.add_step<SpawnProjectileStep>(
      "spawn_projectile",
      "Fires a projectile that applies a container spec to the first actor that it hits.");
}

}  // namespace gasworks::sim
