// `cone`: the actors whose centres are inside a cone, and in sight.

#include <array>

#include "sim/core/math.h"
#include "sim/registry.h"
#include "sim/targeting/finding.h"
#include "sim/targeting/kinds/kinds.h"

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

  TargetData find(const TargetQuery& query) const override {
    const Cone cone = cone_of(query);
    // A claim's sight is judged before its angle, but the angle is far cheaper to rule out.
    const auto examine = [&](const Sighting& target) {
      return cone.holds(target.position) ? cone(target) : Finding{TargetDataResult::kMissed};
    };
    const Ranking ranking = Ranking::nearest_first(cone.apex, cone.range);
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
    Vec3 apex;
    Vec3 axis;
    float range;
    // The cosine and sine of half its angle.
    Vec2 edge;

    Finding operator()(const Sighting& target) const {
      const Hit hit = TargetQuery::hit_on(target, apex);
      if (hit.distance > range + query.tolerance()) return {TargetDataResult::kOutOfRange};
      if (!sees_center(query, apex, target)) return {TargetDataResult::kNoLineOfSight};
      if (!holds(target.position)) return {TargetDataResult::kMissed};
      return {TargetDataResult::kValid, hit};
    }

    // A centre exactly on the edge is inside, however it rounds.
    bool holds(Vec3 center) const { return gap_to(center) <= query.tolerance() + 0.01F; }

    // Worked out in the plane that holds the axis and the point.
    float gap_to(Vec3 point) const {
      const Vec2 flat{glm::dot(point - apex, axis), glm::length(glm::cross(point - apex, axis))};
      if (flat.x >= glm::length(flat) * edge.x) return 0;
      return glm::distance(flat, edge * std::max(glm::dot(flat, edge), 0.0F));
    }
  };

  Cone cone_of(const TargetQuery& query) const {
    const double half_angle = std::min(query.length(angle_), 360.0F) / 2;
    const Vec2 edge{cos_degrees(half_angle), sin_degrees(half_angle)};
    const float range = query.length(range_);
    if (along_ == Along::kAim) return {query, query.eyes(), direction_of(query.aim()), range, edge};
    return {query, query.center(), forward_of(query.aim()), range, edge};
  }

  Formula range_;
  Formula angle_;
  Along along_ = Along::kFacing;
};

}  // namespace

void register_cone_targeting(Registry& registry) {
  registry.add_targeting<ConeTargeting>("cone",
                                        "The actors whose centres are inside a cone and in sight.");
}

}  // namespace gasworks::sim
