// `ground`: the place where the aim meets the level, or the ground under the aim's end.

#include "sim/builtins/common/argument_checks.h"
#include "sim/pack/registry.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/trace.h"

namespace gasworks::sim {
namespace {

class GroundTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("range", &range_, "How far it may be from the eyes, in centimetres.").required();
    Targeting::describe(parameters);
  }

  std::string check(const Pack& /*pack*/) const override { return check_length("range", range_); }

  TargetDataKind gives() const override { return TargetDataKind::kLocation; }

  TargetingTraits traits() const override { return {.range = range_}; }

  TargetData find(const TargetQuery& query) const override {
    return at(landing_of(query.level(), trace_of(query)).point);
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    const Trace trace = trace_of(query);
    if (claim.location_actor) return judge_on_actor(query, trace, claim);

    const Landing landing = landing_of(query.level(), trace);
    if (glm::distance(claim.location, landing.point) <= query.tolerance() + kRounding &&
        query.level().line_of_sight(landing.seen_from, claim.location + landing.normal)) {
      return {TargetDataResult::kValid, at(landing.point)};
    }
    const TargetDataResult failure =
        classify_miss(query, trace.origin, trace.range, claim.location);
    if (failure != TargetDataResult::kMissed) return {failure};
    return judge_skimmed(query, trace, claim.location);
  }

 private:
  static constexpr float kRounding = 0.1F;
  static constexpr Vec3 kDown{0, 0, -1};

  struct Landing {
    Vec3 point;
    Vec3 normal;
    Vec3 seen_from;
  };

  static TargetData at(Vec3 location) {
    return {.kind = TargetDataKind::kLocation, .location = location};
  }

  Trace trace_of(const TargetQuery& query) const {
    return {query.viewpoint(), direction_of(query.aim()), query.range_from_viewpoint(range_), 0,
            kMaxTargets};
  }

  // Over a void, it is the aim's end itself.
  static Landing landing_of(const LevelGeometry& level, const Trace& trace) {
    if (const auto hit = level.cast_ray(trace.origin, trace.direction, trace.range)) {
      return {hit->point, hit->normal, trace.origin};
    }
    const Vec3 end = trace.origin + trace.direction * trace.range;
    const auto ground = level.cast_ray(end, kDown, 2 * kMaxLevelCoordinate);
    return {ground ? ground->point : end, ground ? ground->normal : -kDown, end};
  }

  // A flat aim lands metres away for a centimetre's difference in height. So ground that the aim
  // passes within the tolerance of counts as well.
  static Judgement judge_skimmed(const TargetQuery& query, const Trace& trace, Vec3 claimed) {
    const float along = std::max(glm::dot(claimed - trace.origin, trace.direction), 0.0F);
    const Vec3 passing = trace.origin + trace.direction * along;
    const auto ground =
        query.level().cast_ray(claimed - kDown * kRounding, kDown, query.tolerance());
    if (!ground || glm::distance(passing, claimed) > query.tolerance()) {
      return {TargetDataResult::kMissed};
    }
    return {TargetDataResult::kValid, at(ground->point)};
  }

  // A place that is named by an actor must be aimed at as the actor would be.
  static Judgement judge_on_actor(const TargetQuery& query, const Trace& trace,
                                  const TargetData& claim) {
    const std::optional<Sighting> target = query.scene().sight(claim.location_actor);
    if (!target) return {TargetDataResult::kFiltered};
    const Finding finding = examine_trace(query, trace, *target);
    if (!finding.found()) return {finding.result};

    std::optional<Vec3> location = target->position;
    if (claim.location_socket) {
      location = socket_position(query.sim().pack(), *target->actor, target->position,
                                 claim.location_socket);
    }
    if (!location) return {TargetDataResult::kMismatch};
    Judgement judgement{TargetDataResult::kValid, at(*location)};
    judgement.data.location_actor = claim.location_actor;
    judgement.data.location_socket = claim.location_socket;
    return judgement;
  }

  Formula range_;
};

}  // namespace

void register_ground_targeting(Registry& registry) {
  registry.add_targeting<GroundTargeting>(
      "ground", "Where the aim meets the level, or the ground under the aim's end.");
}

}  // namespace gasworks::sim
