#include "wire/match_check.h"

#include <algorithm>
#include <string>
#include <utility>

#include "wire/checker.h"
#include "wire/codec/invariants.h"
#include "wire/codec/writer.h"
#include "wire/slice_check.h"

namespace gasworks::wire {
namespace {

// A client only draws these, so check_slice leaves them be. The server delivers what they carry.
void check_hazards(Checker& check, const std::string& place, const sim::Hazards& hazards,
                   const sim::Pack& pack, std::size_t level_areas) {
  const auto check_payload = [&](const sim::Payload& payload) {
    if (!payload.step) check.fail(place, "a projectile or an area was made by no step");
    if (!fits_its_pack(payload.spec, pack)) check.fail(place, "a payload's spec is malformed");
  };
  for (const sim::Projectile& projectile : hazards.projectiles) check_payload(projectile.payload);
  for (const sim::Area& area : hazards.areas) {
    if (area.level_area < 0) {
      check_payload(area.payload);
    } else if (std::cmp_greater_equal(area.level_area, level_areas)) {
      check.fail(place, "the level has no area " + std::to_string(area.level_area));
    }
  }
}

void check_actors(Checker& check, const sim::MatchState& state, const sim::Pack& pack) {
  if (!check.at_most("match.actors", state.actors.size(), sim::kMaxActors)) return;
  for (std::size_t slot = 0; slot < state.actors.size(); ++slot) {
    const sim::Actor& actor = state.actors[slot];
    const std::string place = "match.actors[" + std::to_string(slot) + "]";
    if (!actor.exists) {
      // The next actor to spawn there takes the slot as it is.
      if (bytes_of(actor) != bytes_of(sim::Actor{.id = actor.id})) {
        check.fail(place, "it is free, but not blank");
      }
      continue;
    }
    if (actor.id.slot != slot) check.fail(place, "it has the id of another slot");
    if (const Problem problem = check_slice(actor, pack)) check.fail(place, *problem);
    check_hazards(check, place, actor.world.hazards, pack, 0);
  }
}

void check_counts(Checker& check, const sim::MatchState& state) {
  std::uint64_t effects = 0;
  for (const sim::Actor& actor : state.actors) effects += actor.asc.effects.size();
  if (effects != state.active_effects) {
    check.fail("match.active_effects", "the actors have " + std::to_string(effects));
  }
  const auto free_slot = std::find_if(state.actors.begin(), state.actors.end(),
                                      [](const sim::Actor& actor) { return !actor.exists; });
  check.at_most("match.first_free_slot", state.first_free_slot, free_slot - state.actors.begin());
}

void check_history(Checker& check, const sim::PositionLog& log, sim::Tick tick) {
  constexpr std::string_view kPlace = "match.history";
  if (log.frames.empty()) return;
  if (log.oldest > log.newest || log.newest > tick ||
      log.newest - log.oldest >= log.frames.size()) {
    check.fail(kPlace, "its ticks do not fit its frames, or are yet to come");
  }
  check.finite(kPlace, log.largest.radius);
  check.finite(kPlace, log.largest.half_height);
  for (const sim::PositionLog::Frame& frame : log.frames) {
    check.finite(kPlace, frame.longest_step);
    for (std::size_t slot = 0; slot < frame.samples.size(); ++slot) {
      const sim::ActorId actor = frame.samples[slot].actor;
      if (actor && actor.slot != slot) check.fail(kPlace, "a sample is in another's slot");
    }
  }
}

}  // namespace

Problem check_match(const sim::MatchState& state, const sim::SimulationOptions& options,
                    const sim::Game& game) {
  Checker check;
  if (options.tick_rate < 1) check.fail("match.tick_rate", "it is less than 1");
  if (state.tick == UINT32_MAX || !is_match_time(state.now)) {
    check.fail("match.now", "it is beyond any match");
  }
  if (!std::ranges::is_sorted(state.timers, {}, &sim::Timer::due)) {
    check.fail("match.timers", "they are out of order");
  }
  check_actors(check, state, game.pack());
  check_hazards(check, "match.world", state.world.hazards, game.pack(),
                game.level(options.level).areas.size());
  if (options.role == sim::Role::kAuthority) check_counts(check, state);
  check_history(check, state.history.log(), state.tick);
  return check.take();
}

}  // namespace gasworks::wire
