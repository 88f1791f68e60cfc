// A match in which a wall hides one of three teams.
#pragma once

#include "sim/builtins/builtin_registry.h"
#include "sim/core/limits.h"
#include "sim/pack/game.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {

// A wall along the X axis parts the first two spawns from the third.
inline constexpr std::string_view kFoggyPack = R"(
attribute_sets:
  Core: {Health: {default: 100, min: 0, tag_at_min: State.Dead}}
effects:
  Poison: {duration: 60, period: 1, modifiers: [{attribute: Health, magnitude: -1}], cues: [Cue.Sick]}
  Cloak: {duration: infinite, granted_tags: [State.Hidden]}
  Doom: {modifiers: [{attribute: Health, magnitude: -100}]}
cues: {Cue.Shout: {audible_within: 1500}}
abilities:
  Rifle: {run: [{wait_target_data: {targeting: {kind: line, range: 900}}}, {apply_effect: {effect: Doom, to: targets}}]}
  Bolt:
    containers: {Container.Hit: {effects: [Poison]}}
    run:
      - make_container_spec: {tag: Container.Hit, as: shot}
      - spawn_projectile: {spec: shot, speed: 900, range: 400, homing: 20, cue: Cue.Bang, fuse: 0.3}
  Curse:
    containers:
      Container.Hit: {targeting: {kind: sphere, radius: 5000, line_of_sight: false, filter: {team: enemies}}, effects: [Poison]}
    run: [{apply_container: Container.Hit}]
  Whisper: {run: [{cue: Cue.Whisper}]}
  Shout: {run: [{cue: {tag: Cue.Shout.Loud, magnitude: 7}}]}
  Blink: {run: [{blink: 300}]}
  Smoke: {run: [{spawn_pawn: {pawn: Smoke, offset: [500, 0, 0]}}]}
pawns:
  Hero:
    attribute_sets: [Core]
    abilities: [Rifle, Bolt, Curse, Whisper, Shout, Blink, Smoke]
    hidden_if: {all: [State.Hidden]}
  Smoke: {body: {box: [100, 900, 400], blocks: [sight]}}
levels:
  Yard:
    floor: true
    boxes: [{center: [0, 300, 400], half_extent: [9000, 10, 400]}]
    spawns:
      - {at: [0, 0, 88], team: 1}
      - {at: [1200, -400, 88], team: 2}
      - {at: [0, 800, 88], team: 3}
)";

struct FoggyYard {
  explicit FoggyYard(const std::string& fog = "team", match::MatchOptions options = {})
      : game(content::game_or_throw(
            content::load_pack_text(std::string(kFoggyPack) + "match: {teams: 3, fog: " + fog + "}",
                                    sim::builtin_registry()))),
        rig(std::move(options), game) {}

  RigPlayer& join(const std::string& name, std::uint32_t team, bool predicting = false) {
    msg::Join request;
    request.set_player_id(name);
    request.set_team(team);
    request.set_simulation_version(predicting ? sim::kSimulationVersion : 0);
    return rig.join(request);
  }

  msg::Command use(std::string_view ability, std::uint32_t claimed = 0) const {
    msg::Command command;
    command.mutable_activate()->set_ability(game->find_ability(ability).value);
    if (claimed != 0)
      command.mutable_activate()->mutable_target_data()->mutable_hits()->add_hits()->set_entity(
          claimed);
    return command;
  }

  std::shared_ptr<const sim::Game> game;
  MatchRig rig;
};

inline bool is_sent(const RigPlayer& to, const RigPlayer& other) {
  return to.view.entities.contains(other.entity());
}

}  // namespace gasworks::test
