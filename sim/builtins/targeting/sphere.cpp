// `sphere`: the actors that a sphere overlaps, around the owner, a place or an earlier target.

#include <array>

#include "sim/builtins/common/argument_checks.h"
#include "sim/geometry/shapes.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/finding.h"
#include "sim/state/actor.h"

namespace gasworks::sim {
namespace {

class SphereTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    static constexpr std::array<std::string_view, 3> kCenters{"self", "location", "target"};
    static constexpr std::array<std::string_view, 2> kExclusions{"none", "already_hit"};
    parameters.add("radius", &radius_, "In centimetres.").required();
    parameters
        .add_choice("at", &at_, kCenters,
                    "Around the owner, the latest target location or the latest target.")
        .needing(needs_of_center());
    parameters.add("line_of_sight", &line_of_sight_, "Whether the level shields actors from it.");
    parameters.add("max_targets", &max_targets_, "Only this many, nearest first.");
    parameters.add_choice("exclude", &exclude_, kExclusions,
                          "Leaves out the actors that this activation has hit already.");
    Targeting::describe(parameters);
  }

  std::string check(const Pack& /*pack*/) const override {
    return first_of({check_length("radius", radius_),
                     check_between("max_targets", max_targets_, 1, kMaxTargets)});
  }

  TargetingTraits traits() const override { return {.range = radius_}; }

  TargetData find(const TargetQuery& query) const override {
    const std::optional<Blast> blast = blast_of(query);
    if (!blast) return {.kind = gives()};
    const Ranking ranking = Ranking::nearest_first(blast->center, blast->radius);
    return {.kind = gives(),
            .hits = find_best(query, filter, ranking, blast->max_targets, std::cref(*blast))};
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    const std::optional<Blast> blast = blast_of(query);
    if (!blast) return Targeting::judge(query, claim);
    Judgement judgement = judge_each(query, claim, gives(), *blast);
    if (!blast->are_the_nearest(judgement.data.hits)) {
      judgement.result = first_failure(judgement.result, TargetDataResult::kMissed);
    }
    return judgement;
  }

 private:
  enum class At : std::uint8_t { kSelf, kLocation, kTarget };
  enum class Exclude : std::uint8_t { kNone, kAlreadyHit };

  struct Blast {
    const SphereTargeting& rule;
    const TargetQuery& query;
    Vec3 center;
    float radius;
    std::size_t max_targets;

    Sightings candidates() const { return query.near(center, center, radius); }

    Finding operator()(const Sighting& whole) const {
      const Sighting target = whole.met_from(center);
      if (rule.exclude_ == Exclude::kAlreadyHit &&
          contains(query.activation().already_hit, target.actor->id)) {
        return {TargetDataResult::kFiltered};
      }
      if (!sphere_overlaps_capsule(center, radius + query.tolerance(), target.position,
                                   target.capsule)) {
        return {TargetDataResult::kOutOfRange};
      }
      if (rule.line_of_sight_ && !sees_center_or_head(query, center, target)) {
        return {TargetDataResult::kNoLineOfSight};
      }
      return {TargetDataResult::kValid, TargetQuery::hit_on(target, center)};
    }

    // Whether `max_targets` leaves room for these, after all who are clearly nearer and in sight.
    bool are_the_nearest(const HitList& hits) const {
      if (hits.empty()) return true;
      std::size_t places = hits.size();
      for (const Sighting& other : candidates()) {
        if (other.has_left || find_by(hits, &Hit::actor, other.actor->id) != nullptr) continue;
        const Finding finding = (*this)(other);
        if (finding.found() && query.had_in_view(*other.actor) &&
            finding.hit.distance < hits.back().distance - query.tolerance() &&
            (!rule.line_of_sight_ || plainly_sees_center(query, center, other))) {
          ++places;
        }
      }
      return places <= max_targets;
    }
  };

  std::optional<Blast> blast_of(const TargetQuery& query) const {
    const std::optional<Vec3> center = center_of(query);
    if (!center) return std::nullopt;
    const std::size_t max_targets = to_whole(query.evaluate(max_targets_), 0, kMaxTargets);
    return Blast{*this, query, *center, query.length(radius_), max_targets};
  }

  Needs needs_of_center() const {
    if (at_ == At::kSelf) return {};
    if (at_ == At::kLocation) return {supply::kAnyPlace};
    // A chain also goes on from what a container hit.
    return {.any_of = supply::kActors, .has_fallback = exclude_ == Exclude::kAlreadyHit};
  }

  std::optional<Vec3> center_of(const TargetQuery& query) const {
    if (at_ == At::kSelf) return query.center();
    if (at_ == At::kLocation) return location_in(query.activation().target_data);
    const std::optional<Sighting> target = query.scene().sight(latest_target(query.activation()));
    if (!target) return std::nullopt;
    return target->position;
  }

  // A chain goes on from its last link.
  ActorId latest_target(const Activation& activation) const {
    if (exclude_ == Exclude::kAlreadyHit && !activation.already_hit.empty()) {
      return activation.already_hit.back();
    }
    const HitList& hits = activation.target_data.hits;
    return hits.empty() ? ActorId{} : hits.front().actor;
  }

  Formula radius_;
  At at_ = At::kSelf;
  bool line_of_sight_ = true;
  Formula max_targets_ = formula_default(kMaxTargets);
  Exclude exclude_ = Exclude::kNone;
};

}  // namespace

void register_sphere_targeting(Registry& registry) {
  registry.add_targeting<SphereTargeting>("sphere",
                                          "The actors that a sphere overlaps, nearest first.");
}

}  // namespace gasworks::sim
