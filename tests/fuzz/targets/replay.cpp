// A replay, played to its end: either its records, which are framed here, or the file itself.
#include <sstream>

#include "content/load.h"
#include "server/replay/playback.h"
#include "server/replay/record_reader.h"
#include "server/replay/recording.h"
#include "server/replay/records.h"
#include "sim/pack/game.h"
#include "tests/fuzz/targets/honest_play.h"
#include "tests/fuzz/targets/script.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::fuzz {
namespace {

enum ReplayStep : int { kAddRecord = 1, kAddFileBytes };

std::string replay_file_of(std::string_view input) {
  std::string file;
  for (const ScriptStep& step : parse_script(input)) {
    if (step.kind == kAddFileBytes) file += step.bytes;
    if (step.kind != kAddRecord) continue;
    if (file.empty()) {
      file = std::string(replay::kSignature) + std::to_string(replay::kFormatVersion) + "\n";
    }
    wire::append_varint(file, step.bytes.size());
    file += step.bytes;
  }
  return file;
}

std::string run_replay(std::string_view input) {
  std::istringstream file(replay_file_of(input));
  const auto ignore = [](const auto& /*refusal*/) {};
  try {
    const replay::Playback playback = replay::play(file, stock_registry(), {ignore, ignore});
    if (playback.departs_at) return "it departs at tick " + std::to_string(*playback.departs_at);
    return playback.is_whole ? "" : "it is cut short";
  } catch (const replay::BadReplay& error) {
    return error.what();
  }
}

// It has every kind of record.
std::string record_skirmish(std::size_t first_ability) {
  const content::LoadedPack pack =
      content::load_pack("tests/fuzz/seeds/pack/skirmish.yaml", stock_registry());
  const auto content = match::prepare_content(content::game_or_throw(pack));
  match::MatchOptions options{.id = "skirmish", .seed = 7};
  std::string file;
  options.recorder = replay::start_recording(
      options, match::level_name(*content), replay::encode_pack(pack.sources, pack.game->pack()),
      [&file](const replay::Bytes& bytes) { file += *bytes; });

  const store::Profile profile{
      .grants = {.grants = {{"Leap", 2, "Input.Leap"}}},
      .state = {{{"Gold", 9}},
                {{"Cooldown.Leap", options.started_at + std::chrono::seconds(90)}},
                store::Inventory{{{1, "Gun", {{"item.Clip", 3}}}}, 1}}};
  HonestPlay play(content, options, profile);
  play.try_abilities(first_ability, 1);
  match::Match& match = play.match();
  match.set_grants("p0", {.version = 1, .grants = {{"Leap", 3}}});
  match.apply_effect("p1", {"Pay", 2, {{"Data.Amount", 3}}});
  match.send_event("p1", "Event.Death", 1);
  match.announce_draining(std::chrono::seconds(5));
  play.run(1);
  match.disconnect(match::ConnectionId{1});
  match.kick("p1", msg::CLOSE_REASON_KICKED, "");
  match.end(msg::END_REASON_SHUTDOWN);
  return file;
}

std::vector<Input> replay_seeds() {
  std::vector<Input> seeds{{"file"}};
  add_step(seeds.back().bytes, kAddFileBytes, record_skirmish(0));
  for (std::size_t ability = 0; ability < 3; ++ability) {
    std::istringstream file(record_skirmish(ability));
    replay::RecordReader reader(file);
    seeds.push_back({"records-" + std::to_string(ability)});
    for (v1::ReplayRecord record; reader.next(record);) {
      add_step(seeds.back().bytes, kAddRecord, record.SerializeAsString());
    }
  }
  return seeds;
}

}  // namespace

const Target kReplay{"replay", Target::Form::kScript, run_replay, replay_seeds};

}  // namespace gasworks::fuzz
