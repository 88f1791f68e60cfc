// same_bits_recorder PACK [junkyard]: records two minutes of a brawl on its standard output, and
// prints its hash on the other. With `junkyard`, that mesh takes the place of the level's shape.
#include "content/load.h"
#include "sim/core/aim.h"
#include "tests/support/levels/test_levels.h"
#include "tests/system/same_bits/recording.h"

namespace gasworks::test {
namespace {

constexpr sim::Tick kTicks = 3600;

std::shared_ptr<const sim::Game> game_to_record(const char* path, bool is_in_junkyard,
                                                sim::Dice& dice) {
  const sim::Registry registry = sim::builtin_registry();
  sim::Pack pack = content::game_or_throw(content::load_pack(path, registry))->pack();
  if (is_in_junkyard) {
    sim::Level& level = pack.levels[pack.match.level.value];
    level.shape = sim::junkyard();
    for (sim::SpawnPoint& spawn : level.spawns)
      spawn.at = dice.within({300, 300, 700}, {2700, 2700, 750});
  }
  return sim::Game::make(std::move(pack), registry).game;
}

// It closes in on the next player, aims at it, and tries all its inputs.
msg::InputFrame frame_of(const RecordedMatch& match, std::size_t index, sim::Dice& dice) {
  const sim::Actor& player = match.player(index);
  const sim::Vec3 to_target = match.player((index + 1) % kPlayers).body.position -
                              player.body.position + dice.direction() * 30.0F;
  std::vector<sim::Command> commands;
  for (const sim::AbilityGrant& grant : player.asc.grants) {
    if (!grant.input || !dice.one_in(40)) continue;
    commands.push_back(
        {dice.one_in(3) ? sim::Command::Kind::kRelease : sim::Command::Kind::kPress, grant.input});
  }
  if (dice.one_in(20)) commands.push_back({sim::Command::Kind::kConfirmTargeting});
  msg::InputFrame frame;
  wire::encode_frame({.tick = match.sim().state.tick + 1,
                      .move = sim::Vec2{to_target} / 500.0F + dice.heading(),
                      .aim = sim::aim_along(to_target),
                      .commands = commands},
                     match.sim().pack(), frame);
  return frame;
}

void record(const char* path, bool is_in_junkyard) {
  sim::Dice dice(21);
  const auto game = game_to_record(path, is_in_junkyard, dice);
  std::string recording;
  wire::ProtoWriter out(recording);
  out.bytes(kContentField,
            wire::encode_content(*game, game->pack().match.level).SerializeAsString());

  RecordedMatch match(content_of(recording));
  while (match.sim().state.tick < kTicks) {
    std::string frames;
    for (std::size_t i = 0; i < kPlayers; ++i) {
      wire::ProtoWriter(frames).bytes(kFrameField, frame_of(match, i, dice).SerializeAsString());
    }
    match.play_tick(frames);
    out.bytes(kTickField, frames);
  }
  std::fwrite(recording.data(), 1, recording.size(), stdout);
  match.print_result(stderr);
}

}  // namespace
}  // namespace gasworks::test

int main(int count, char** words) {
  if (count < 2) gasworks::test::require("usage: same_bits_recorder PACK [junkyard]");
  gasworks::test::record(words[1], count > 2);
}
