#include "client/cpp/prediction/own_motion.h"

#include <algorithm>
#include <cmath>

#include "client/cpp/view/convert.h"
#include "client/cpp/view/show_actor.h"
#include "wire/view/projection.h"

namespace gasworks::client {
namespace {

constexpr float kErrorHalfLifeSeconds = 0.05F;
constexpr float kLargestSmoothedErrorCm = 300;
// Even, as a server's ids for projectiles are, and far beyond any that it gives.
constexpr EntityId kFirstPredictedEntity = 0xF000'0000;

}  // namespace

void OwnMotion::Path::continue_from(const Path& old, float share, float new_share) {
  error = old.at(share) - at(new_share);
  if (glm::length(error) > kLargestSmoothedErrorCm) error = {};
}

void OwnMotion::forecast(const sim::Actor& latest, const sim::Actor& next, float share,
                         float new_share) {
  const bool will_teleport = next.world.teleports != latest.world.teleports;
  Path path{latest.body.position, will_teleport ? latest.body.position : next.body.position};
  if (teleports_ == latest.world.teleports) path.continue_from(pawn_, share, new_share);
  teleports_ = latest.world.teleports;
  pawn_ = path;

  next_hazards_.clear();
  const auto add = [&](const auto& hazard, const Path& its_path) {
    Entity entity;
    show_appearance(wire::appearance_of(hazard), entity);
    next_hazards_.push_back({entity, hazard.payload.key, hazard.handle, its_path});
  };
  for (const sim::Projectile& projectile : latest.world.hazards.projectiles) {
    const auto* later =
        find_by(next.world.hazards.projectiles, &sim::Projectile::handle, projectile.handle);
    add(projectile,
        {projectile.position, later != nullptr ? later->position : projectile.position});
  }
  for (const sim::Area& area : latest.world.hazards.areas) {
    add(area, {area.center, area.center});
  }
  adopt_hazards(share, new_share);
}

// A correction may renumber handles, so a hazard that finds no equal takes over from any other that
// its activation made.
void OwnMotion::adopt_hazards(float share, float new_share) {
  for (const bool by_handle : {true, false}) {
    for (Hazard& hazard : next_hazards_) {
      if (hazard.entity.id != 0) continue;
      const auto old = std::ranges::find_if(hazards_, [&](const Hazard& candidate) {
        return candidate.key == hazard.key && candidate.entity.kind == hazard.entity.kind &&
               (!by_handle || candidate.handle == hazard.handle);
      });
      if (old != hazards_.end()) {
        hazard.entity.id = old->entity.id;
        hazard.path.continue_from(old->path, share, new_share);
        hazards_.erase(old);
      } else if (!by_handle) {
        hazard.entity.id = kFirstPredictedEntity | hazards_seen_++ << 1U;
      }
    }
  }
  std::swap(hazards_, next_hazards_);
}

void OwnMotion::fade(Duration elapsed) {
  const float kept = std::exp2(-shown(elapsed) / kErrorHalfLifeSeconds);
  pawn_.error *= kept;
  for (Hazard& hazard : hazards_) hazard.path.error *= kept;
}

Vector OwnMotion::pawn_position(float share) const { return shown(pawn_.at(share)); }

void OwnMotion::show_hazards(float share, Refill<Entity>& entities) const {
  for (const Hazard& hazard : hazards_) {
    Entity& entity = entities.next();
    entity = hazard.entity;
    entity.position = shown(hazard.path.at(share));
  }
}

}  // namespace gasworks::client
