// `cone`: the actors that a cone overlaps, and that are in sight.

#include <array>

#include "sim/builtins/common/argument_checks.h"
#include "sim/core/math.h"
#include "sim/geometry/shapes.h"
#include "sim/geometry/valley.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/finding.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

class ConeTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    static constexpr std::array<std::string_view, 2> kAxes{"facing", "aim"};
    parameters.add("range", &range_, "How far it reaches, in centimetres.").required();
    parameters.add("angle", &angle_, "Its full angle, in degrees.").required();
    parameters.add_choice("along", &along_, kAxes,
                          "Level from the owner's centre, or from the eyes along the aim.");
    Targeting::describe(parameters);
  }

  std::string check(const Pack& /*pack*/) const override {
    return first_of({check_length("range", range_), check_between("angle", angle_, 0, 360)});
  }

  TargetingTraits traits() const override { return {.range = range_}; }

  TargetData find(const TargetQuery& query) const override {
    const Cone cone = cone_of(query);
    // A claim's sight is judged before its angle, but the angle is far cheaper to rule out.
    const auto examine = [&](const Sighting& target) {
      return cone.overlaps(target.met_along(cone.apex, cone.axis))
                 ? cone(target)
                 : Finding{TargetDataResult::kMissed};
    };
    const Ranking ranking = Ranking::nearest_first(
        cone.apex, std::max(cone.range, glm::distance(cone.root, cone.apex)));
    return {.kind = gives(),
            .hits = find_best(query, filter, ranking, kMaxTargets, std::cref(examine))};
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    return judge_each(query, claim, gives(), cone_of(query));
  }

 private:
  enum class Along : std::uint8_t { kFacing, kAim };

  struct Cone {
    const TargetQuery& query;
    // The point of the owner that a socket takes the place of as the apex.
    Vec3 root;
    Vec3 apex;
    Vec3 axis;
    float range;
    // The cosine and sine of half its angle.
    Vec2 edge;

    Finding operator()(const Sighting& whole) const {
      const Sighting target = whole.met_along(apex, axis);
      const bool hits = overlaps(target);
      if (!hits && !sphere_overlaps_capsule(apex, range + query.tolerance(), target.position,
                                            target.capsule)) {
        return {TargetDataResult::kOutOfRange};
      }
      if (!sees_center_or_head(query, apex, target)) return {TargetDataResult::kNoLineOfSight};
      if (!hits) return {TargetDataResult::kMissed};
      return {TargetDataResult::kValid, TargetQuery::hit_on(target, apex)};
    }

    bool overlaps(const Sighting& target) const {
      // A body that only touches the edge is inside, however it rounds.
      const Capsule body = widened(target.capsule, query.tolerance() + 0.01F);
      const auto gap_at = [&](float height) {
        return gap_to(target.position + Vec3{0, 0, height});
      };
      const float middle = gap_at(0);
      if (middle <= body.radius || stands_before_apex(target.position, body)) return true;
      if (middle > body.half_height) return false;
      query.scene().spend(price::kValley);
      // A cone wider than a half-space is not convex, and is nearest at one end of the spine.
      const float spine = body.half_height - body.radius;
      return std::min({gap_at(-spine), gap_at(spine),
                       gap_at(lowest_between(-spine, spine, gap_at))}) <= body.radius;
    }

    bool stands_before_apex(Vec3 center, Capsule body) const {
      const float arm = glm::distance(root, apex);
      return arm > 0 &&
             sweep_sphere_against_capsule(root, 0, (apex - root) / arm, arm, center, body);
    }

    // Worked out in the plane that holds the axis and the point.
    float gap_to(Vec3 point) const {
      const Vec2 flat{glm::dot(point - apex, axis), glm::length(glm::cross(point - apex, axis))};
      const float distance = glm::length(flat);
      if (flat.x >= distance * edge.x) return std::max(distance - range, 0.0F);
      return glm::distance(flat, edge * std::clamp(glm::dot(flat, edge), 0.0F, range));
    }
  };

  Cone cone_of(const TargetQuery& query) const {
    const double half_angle = std::min(query.length(angle_), 360.0F) / 2;
    const Vec2 edge{cos_degrees(half_angle), sin_degrees(half_angle)};
    const float range = query.length(range_);
    if (along_ == Along::kFacing) {
      const Vec3 center = query.owner().body.position;
      return {query, center, query.center(), forward_of(query.aim()), range, edge};
    }
    const Vec3 eyes = query.viewpoint();
    const Vec3 apex = query.eyes();
    const Vec3 aim = direction_of(query.aim());
    if (apex == eyes || range == 0) return {query, eyes, apex, aim, range, edge};
    // From a socket, it ends under the crosshair.
    const Vec3 end = eyes + aim * (range + glm::dot(apex - eyes, aim));
    return {query, eyes, apex, glm::normalize(end - apex), range, edge};
  }

  Formula range_;
  Formula angle_;
  Along along_ = Along::kFacing;
};

}  // namespace

void register_cone_targeting(Registry& registry) {
  registry.add_targeting<ConeTargeting>("cone", "The actors in sight that a cone overlaps.");
}

}  // namespace gasworks::sim
