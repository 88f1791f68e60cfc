#include "sim/rules/world/capture_points.h"

#include <algorithm>
#include <cmath>

#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/world/match_actor.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

constexpr Duration kBeat{100'000};

struct Presence {
  // The first of the one team that is there.
  const Actor* holder = nullptr;
  bool is_contested = false;
};

Presence presence_at(Simulation& sim, Vec3 center, float radius) {
  Presence presence;
  sim.work.spend(price::kVisit * sim.state.world.players.size());
  for (const PlayerSeat& seat : sim.state.world.players) {
    const Actor& actor = *sim.find(seat.actor);
    if (actor.team == 0 || glm::distance(feet_of(sim.pack(), actor), center) > radius ||
        sim.game().mortality().is_dead(sim.pack()[actor.pawn], actor.asc.tags)) {
      continue;
    }
    if (presence.holder == nullptr) presence.holder = &actor;
    presence.is_contested |= presence.holder->team != actor.team;
  }
  return presence;
}

void contest(Simulation& sim, Actor& match, const CapturePoint& point, Vec3 center) {
  const auto base = [&](AttributeId attribute) { return find_attribute(match, attribute)->base; };
  const auto set = [&](AttributeId attribute, double value) {
    if (base(attribute) != value) set_base(sim, match, attribute, value);
  };
  const Presence presence =
      point.open_if.allows(match.asc.tags) ? presence_at(sim, center, point.radius) : Presence{};
  set(point.contested, presence.is_contested ? 1 : 0);
  if (presence.is_contested) return;

  // In whole beats, so that no rounding costs one more.
  const double beats = std::ceil(to_seconds(point.takes) / to_seconds(kBeat) - 1e-6);
  const double done = std::round(base(point.progress) * beats);
  const Team team = presence.holder != nullptr ? presence.holder->team : Team{0};
  if (team == 0 || team == base(point.owner) || (done > 0 && team != base(point.claimant))) {
    set(point.progress, std::max(done - 1, 0.0) / beats);
    if (done <= 1) set(point.claimant, 0);
  } else if (done + 1 < beats) {
    set(point.claimant, team);
    set(point.progress, (done + 1) / beats);
  } else {
    const ActorId taker = presence.holder->id;
    set(point.claimant, 0);
    set(point.progress, 0);
    set(point.owner, team);
    tell_match(sim, {.tag = sim.pack().match.events.captured,
                     .instigator = taker,
                     .target = taker,
                     .object = point.name,
                     .magnitude = static_cast<double>(team)});
  }
}

}  // namespace

void contest_capture_points(Simulation& sim) {
  Actor* match = match_actor(sim);
  if (match == nullptr) return;
  schedule(sim, nullptr, sim.now() + kBeat, TimerKind::kCapturePoints, Handle::kNone);
  for (const CapturePoint& point : sim.pack().match.capture_points) {
    if (const Place* place = find_by(sim.level().places, &Place::name, point.name))
      contest(sim, *match, point, place->at);
  }
}

void reset_capture_points(Simulation& sim) {
  for (const CapturePoint& point : sim.pack().match.capture_points) {
    for (const AttributeId attribute :
         {point.owner, point.claimant, point.progress, point.contested}) {
      set_base(sim, *match_actor(sim), attribute, 0);
    }
  }
}

}  // namespace gasworks::sim
