// `actor`: one actor that the player picks, in range and in sight.

#include "sim/state/actor.h"

#include "sim/builtins/common/argument_checks.h"
#include "sim/geometry/shapes.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/finding.h"
#include "sim/rules/targeting/trace.h"

namespace gasworks::sim {
namespace {

class ActorTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("range", &range_, "How far it may be from the eyes, in centimetres.").required();
    Targeting::describe(parameters);
  }

  std::string check(const Pack& /*pack*/) const override { return check_length("range", range_); }

  TargetingTraits traits() const override { return {.picks = true, .range = range_}; }

  // Where nobody picks, it is the one under a player's crosshair, or else the one nearest to it.
  TargetData find(const TargetQuery& query) const override {
    const Reach reach = reach_of(query);
    if (const std::optional<Hit> hit = under_crosshair(query, reach)) {
      return {.kind = gives(), .hits = {*hit}};
    }
    const Ranking ranking = Ranking::closest_to_aim_first(reach.eyes, reach.range, query.aim());
    return {.kind = gives(), .hits = find_best(query, filter, ranking, 1, std::cref(reach))};
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    Judgement judgement = judge_each(query, claim, gives(), reach_of(query));
    if (judgement.data.hits.size() > 1) {
      judgement.result = first_failure(judgement.result, TargetDataResult::kMissed);
    }
    return judgement;
  }

 private:
  struct Reach {
    const TargetQuery& query;
    Vec3 eyes;
    float range;

    Finding operator()(const Sighting& whole) const {
      const Sighting target = whole.met_along(eyes, direction_of(query.aim()));
      const Vec3 nearest = closest_point_on_capsule(eyes, target.position, target.capsule);
      if (glm::distance(eyes, nearest) > range + query.tolerance()) {
        return {TargetDataResult::kOutOfRange};
      }
      if (!sees_center_or_head(query, eyes, target)) return {TargetDataResult::kNoLineOfSight};
      return {TargetDataResult::kValid, TargetQuery::hit_on(target, eyes)};
    }
  };

  Reach reach_of(const TargetQuery& query) const {
    return {query, query.eyes(), query.length(range_)};
  }

  // The server's own pawns have no crosshair, and a trace for each would grow with the crowd.
  std::optional<Hit> under_crosshair(const TargetQuery& query, const Reach& reach) const {
    if (query.owner().control == Control::kServer) return std::nullopt;
    const Trace trace{query.viewpoint(), direction_of(query.aim()),
                      query.range_from_viewpoint(range_), 0, 2};
    for (const Hit& hit : run_trace(query, trace)) {
      const std::optional<Sighting> target = query.scene().sight(hit.actor);
      // The trace starts inside its owner.
      if (!target || hit.actor == query.owner().id || !query.knows_of(*target->actor)) continue;
      if (const Finding finding = reach(*target); finding.found()) return finding.hit;
    }
    return std::nullopt;
  }

  Formula range_;
};

}  // namespace

void register_actor_targeting(Registry& registry) {
  registry.add_targeting<ActorTargeting>("actor",
                                         "One actor in range and in sight, picked by the player.");
}

}  // namespace gasworks::sim
