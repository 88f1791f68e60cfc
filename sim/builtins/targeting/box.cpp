// `box`: a melee swing, as a box swept from the owner's centre along its facing.

#include "sim/builtins/common/argument_checks.h"
#include "sim/geometry/level_geometry.h"
#include "sim/geometry/shapes.h"
#include "sim/pack/registry.h"
#include "sim/rules/targeting/finding.h"

namespace gasworks::sim {
namespace {

class BoxTargeting : public Targeting {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("range", &range_, "How far the box travels, in centimetres.");
    parameters.add("half_extent", &half_extent_, "Half its size: forward, right, up.").required();
    parameters.add("offset", &offset_, "Where it starts from the centre: forward, right, up.");
    Targeting::describe(parameters);
  }

  std::string check(const Pack& /*pack*/) const override {
    if (std::min({half_extent_.x, half_extent_.y, half_extent_.z}) < 0) {
      return "half_extent cannot be negative";
    }
    return check_length("range", range_);
  }

  TargetDataKind gives() const override { return TargetDataKind::kHits; }

  TargetingTraits traits() const override { return {.range = range_}; }

  TargetData find(const TargetQuery& query) const override {
    const Swing swing = swing_of(query);
    const Vec3 end = swing.box.center + forward_of(query.aim()) * swing.range;
    return find_among(query.near(swing.box.center, end, glm::length(Vec2(half_extent_))), gives(),
                      swing);
  }

  Judgement judge(const TargetQuery& query, const TargetData& claim) const override {
    return judge_each(query, claim, gives(), swing_of(query));
  }

 private:
  struct Swing {
    const TargetQuery& query;
    // Sight is judged from here, as an offset box may start beyond a wall.
    Vec3 origin;
    YawedBox box;
    float range;

    Finding operator()(const Sighting& whole) const {
      const Sighting target = whole.met_along(box.center, forward_of(query.aim()));
      auto contact = sweep_box_against_capsule(box, range, target.position, target.capsule);
      const Capsule wide = widened(target.capsule, query.tolerance());
      if (!contact) contact = sweep_box_against_capsule(box, range, target.position, wide);
      if (!contact) return {why_not(target.position, wide)};
      const Vec3 point = closest_point_on_capsule(contact->point, target.position, target.capsule);
      if (!query.level().line_of_sight(origin, point, target.actor->id) &&
          !sees_center(query, origin, target)) {
        return {TargetDataResult::kNoLineOfSight};
      }
      return {TargetDataResult::kValid,
              query.hit_at(target, glm::distance(origin, point), point, contact->normal)};
    }

    TargetDataResult why_not(Vec3 center, Capsule capsule) const {
      const float endless = glm::distance(box.center, center);
      if (sweep_box_against_capsule(box, endless, center, capsule)) {
        return TargetDataResult::kOutOfRange;
      }
      const float reach =
          glm::distance(origin, box.center) + range + box.half_extent.x + capsule.radius;
      return classify_miss(query, origin, reach, center);
    }
  };

  Swing swing_of(const TargetQuery& query) const {
    const Vec3 origin = query.center();
    const YawedBox box{origin + turned_by(query.aim(), offset_), half_extent_, query.aim().yaw};
    return {query, origin, box, query.length(range_)};
  }

  Formula range_;
  Vec3 half_extent_{};
  Vec3 offset_{};
};

}  // namespace

void register_box_targeting(Registry& registry) {
  registry.add_targeting<BoxTargeting>(
      "box", "Hits of a box swept from the owner's centre along its facing.");
}

}  // namespace gasworks::sim
