// Recording a match and running it again.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>

#include "server/replay/playback.h"
#include "server/replay/record_reader.h"
#include "server/replay/replay_folder.h"
#include "sim/registry.h"
#include "tests/support/match/match_rig.h"
#include "wire/proto_writer.h"

namespace gasworks::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

constexpr std::uint32_t kRecordedTicks = 104;

// A match in which each kind of record occurs, and changes the state.
void play_eventful_match(const match::MatchOptions& options) {
  MatchRig rig(options);
  v1::Join join;
  join.set_player_id("ana");
  join.set_token("a-secret-token");
  RigPlayer& ana = rig.join(
      join, {.grants = {.version = 4, .grants = {{"Heal", 2}}},
             .state = {{{"Gold", 9}},
                       {{"Cooldown.Ultimate", options.started_at + std::chrono::seconds(90)}},
                       store::Inventory{{{2, "Rifle", {{"item.Clip", 3}}}}, 2}}});
  RigPlayer& bo = rig.join_predicting("bo");
  RigPlayer& cy = rig.join("cy");
  ana.latency = 4;
  rig.send(ana, activate("Channel"));
  rig.send(bo, press("Input.Spray"));
  rig.run(40);
  rig.send(ana, shoot_at(cy.entity()));
  rig.send(ana, activate("Channel"));
  rig.send(bo, activate("Learn"));
  rig.run();
  rig.match.set_grants("bo", {.version = 1});
  rig.match.set_grants("ana", {.version = 5, .grants = {{"Heal", 7}}});
  rig.match.apply_effect("bo", {"Pay", 1, {{"Data.Amount", 3}}});
  rig.match.send_event("cy", "Event.Death", 1);
  rig.match.disconnect(bo.connection.value_or(match::ConnectionId{}));
  rig.run(31);
  rig.join("bo");
  rig.match.kick("cy", v1::CLOSE_REASON_KICKED, "");
  rig.match.announce_draining(std::chrono::seconds(5));
  rig.run(31);
  rig.match.end(v1::END_REASON_SHUTDOWN);
}

match::MatchOptions recorded_options() {
  return {.id = "../final",
          .seed = 99,
          .started_at = store::WallTime{std::chrono::seconds(1'800'000'000)},
          .limits = {.rewind_slack = std::chrono::milliseconds(7)}};
}

std::string recorded_file() {
  std::string file;
  match::MatchOptions options = recorded_options();
  options.recorder =
      replay::start_recording(options, "Yard", replay::encode_pack(duel().sources),
                              [&file](const replay::Bytes& bytes) { file += *bytes; });
  play_eventful_match(options);
  return file;
}

replay::Playback play_bytes(const std::string& file, const replay::Listeners& listeners = {}) {
  std::istringstream in(file);
  return replay::play(in, sim::builtin_registry(), listeners);
}

std::string rewritten(const std::string& file,
                      const std::function<void(v1::ReplayRecord&)>& change) {
  std::istringstream in(file);
  replay::RecordReader reader(in);
  std::string result = "gasworks replay 1\n";
  for (v1::ReplayRecord record; reader.next(record);) {
    change(record);
    wire::append_varint(result, record.ByteSizeLong());
    record.AppendToString(&result);
  }
  return result;
}

TEST(Replay, AMatchRunsAgainToTheSameHashes) {
  const std::string file = recorded_file();
  const replay::Playback playback = play_bytes(file);
  EXPECT_EQ(playback.departs_at, std::nullopt);
  EXPECT_EQ(playback.ticks, kRecordedTicks);
  EXPECT_TRUE(playback.is_whole);
  EXPECT_THAT(playback.player_ids, ElementsAre("ana", "bo", "cy"));
  EXPECT_THAT(file, Not(HasSubstr("a-secret-token")));
}

TEST(Replay, ItExplainsRefusals) {
  std::vector<std::string> lines;
  const auto note = [&lines](const auto& refused) {
    lines.push_back(refused.player_id + " " + std::to_string(refused.tick) + " " + refused.ability +
                    " " + refused.reason);
  };
  play_bytes(recorded_file(), {note, note});
  EXPECT_THAT(lines, ElementsAre("ana 41 Shoot no_line_of_sight", "ana 41 Channel on_cooldown"));
}

TEST(Replay, ItSaysWhereAnotherSimulationDeparts) {
  const replay::Playback playback = play_bytes(rewritten(recorded_file(), [](auto& record) {
    if (record.has_header()) record.mutable_header()->set_simulation_version(0);
    if (record.has_effect()) record.mutable_effect()->mutable_caller_values(0)->set_value(4);
  }));
  EXPECT_EQ(playback.recorded_simulation_version, 0);
  EXPECT_EQ(playback.departs_at, 42);
  EXPECT_EQ(playback.ticks, kRecordedTicks);
}

TEST(Replay, AFileCutShortPlaysUpToTheCut) {
  const std::string file = recorded_file();
  std::uint32_t ticks = kRecordedTicks;
  for (std::size_t cut = 1; cut < 1500; cut += 97) {
    const replay::Playback playback = play_bytes(file.substr(0, file.size() - cut));
    EXPECT_FALSE(playback.is_whole);
    EXPECT_EQ(playback.departs_at, std::nullopt);
    EXPECT_LE(playback.ticks, std::exchange(ticks, playback.ticks));
  }
  EXPECT_GT(ticks, 30);
}

TEST(Replay, OtherFilesAreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not a Gasworks replay"},
      {std::string(100, 'x'), "not a Gasworks replay"},
      {"gasworks replay 2\n", "from a newer release"},
      {recorded_file().substr(0, 100), "no whole header"},
      {"gasworks replay 1\n\xff\xff\xff\xff\xff", "record 1 is damaged"},
      {rewritten(recorded_file(), [](auto& record) { record.mutable_header()->set_tick_rate(0); }),
       "its tick rate is 0"}};
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { play_bytes(entry.first); },
                ThrowsMessage<replay::BadReplay>(HasSubstr(entry.second)));
  }
}

TEST(Replay, ADamagedFileIsRefusedOrPlayedButNeverCrashes) {
  const std::string file = recorded_file();
  std::mt19937 random(1);
  int noticed = 0;
  for (int round = 0; round < 30; ++round) {
    std::string damaged = file;
    damaged[file.size() - 1 - random() % 3000] ^= static_cast<char>(1 + random() % 255);
    try {
      const replay::Playback playback = play_bytes(damaged);
      noticed += playback.departs_at || !playback.is_whole ? 1 : 0;
    } catch (const replay::BadReplay&) {
      ++noticed;
    }
  }
  EXPECT_GT(noticed, 15);
}

TEST(Replay, AFolderGetsOneFileForEachMatchWhateverItsId) {
  const std::filesystem::path path = std::filesystem::temp_directory_path() /
                                     ("gasworks-replays-" + std::to_string(std::random_device{}()));
  {
    replay::ReplayFolder folder(path, [](const std::string& warning) { ADD_FAILURE() << warning; });
    for (int i = 0; i < 2; ++i) {
      match::MatchOptions options = recorded_options();
      options.recorder = replay::start_recording(options, "", replay::encode_pack(duel().sources),
                                                 folder.open(options));
      play_eventful_match(options);
    }
  }
  for (const char* name : {"1800000000000-___final.replay", "1800000000000-___final.2.replay"}) {
    std::ifstream in(path / name, std::ios::binary);
    EXPECT_TRUE(replay::play(in, sim::builtin_registry()).is_whole);
  }
  std::filesystem::remove_all(path);
}

}  // namespace
}  // namespace gasworks::test
