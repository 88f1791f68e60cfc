// Every later release opens a replay, and plays it alike unless the play itself has changed.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <map>

#include "sim/core/limits.h"
#include "tests/server/replay/eventful_match.h"

namespace gasworks::test {
namespace {

// The tick at which today's simulation departs from what an earlier version recorded, by that
// version. One that is not listed still plays alike to the end.
const std::map<std::uint32_t, std::uint32_t> kDepartures{
    {1, 1},  // Its first tick has a roll, and rolls are made another way since version 2.
};

std::string path_of_recording(std::uint32_t version) {
  return "tests/server/replay/recorded/simulation-" + std::to_string(version) + ".replay";
}

std::string recorded_by(std::uint32_t version) {
  const std::string path = path_of_recording(version);
  if (version == sim::kSimulationVersion && std::getenv("GASWORKS_RECORD_REPLAY") != nullptr) {
    std::ofstream(path, std::ios::binary) << eventful_file();
  }
  std::ifstream file(path, std::ios::binary);
  EXPECT_TRUE(file) << path << " is missing; docs/operations/replays.md says how to record it";
  return {std::istreambuf_iterator<char>(file), {}};
}

class CommittedReplay : public testing::TestWithParam<std::uint32_t> {};

TEST_P(CommittedReplay, OpensAndPlaysAsItWasRecorded) {
  const std::uint32_t version = GetParam();
  const std::string file = recorded_by(version);
  const replay::Playback playback = play_bytes(file);
  EXPECT_EQ(playback.recorded_simulation_version, version);
  EXPECT_TRUE(playback.is_whole);
  EXPECT_EQ(playback.ticks, kEventfulTicks);
  EXPECT_THAT(playback.player_ids, testing::ElementsAre("ana", "bo", "cy"));
  EXPECT_THAT(refusals_in(file), testing::Contains("ana 41 Shoot no_line_of_sight"));

  std::optional<std::uint32_t> departure;
  if (version < sim::kSimulationVersion && kDepartures.contains(version)) {
    departure = kDepartures.at(version);
  }
  EXPECT_EQ(playback.departs_at, departure)
      << "the same inputs give another match; if that is meant, see docs/operations/replays.md";
}

INSTANTIATE_TEST_SUITE_P(OfEachVersion, CommittedReplay,
                         testing::Range(1U, sim::kSimulationVersion + 1),
                         testing::PrintToStringParamName());

TEST(LaterRelease, SaysWhereAnotherSimulationDeparts) {
  const replay::Playback playback = play_bytes(rewritten(eventful_file(), [](auto& record) {
    if (record.has_header()) record.mutable_header()->set_simulation_version(0);
    if (record.has_effect()) record.mutable_effect()->mutable_caller_values(0)->set_value(4);
  }));
  EXPECT_EQ(playback.recorded_simulation_version, 0);
  EXPECT_EQ(playback.departs_at, 42);
  EXPECT_EQ(playback.ticks, kEventfulTicks);
}

TEST(LaterRelease, JudgesClaimsByTheRecordedLatencyAndNotByItsOwnMeasure) {
  const std::string stricter = rewritten(eventful_file(), [](v1::ReplayRecord& record) {
    if (!record.has_header()) return;
    for (v1::ReplayValue& limit : *record.mutable_header()->mutable_limits()) {
      if (limit.name() == "interpolation_delay_ms") limit.set_value(0);
    }
  });
  EXPECT_EQ(play_bytes(stricter).departs_at, std::nullopt);

  const std::string unaided = rewritten(stricter, [](v1::ReplayRecord& record) {
    if (record.has_latency()) record.Clear();
  });
  EXPECT_EQ(play_bytes(unaided).departs_at, kTickOfRewoundHit);
}

TEST(LaterRelease, MayGiveThePacksNamesOtherIntegers) {
  const std::string shifted = rewritten(eventful_file(), [](v1::ReplayRecord& record) {
    if (!record.has_header()) return;
    v1::ReplayHeader& header = *record.mutable_header();
    header.add_documents("first.yaml");
    header.mutable_documents()->SwapElements(0, 1);
    v1::ReplayFile& file = *header.add_files();
    file.set_name("first.yaml");
    file.set_content(R"(
attribute_sets: {Unused: {Courage: 1}}
effects: {Unused: {duration: 1, granted_tags: [Built.In.Later]}}
montages: {Unused: {length: 1}}
abilities: {Unused: {run: [end]}}
items: {Unused: {}}
pawns: {Unused: {}}
)");
  });
  const replay::Playback playback = play_bytes(shifted);
  EXPECT_EQ(playback.departs_at, std::nullopt);
  EXPECT_EQ(refusals_in(shifted), refusals_in(eventful_file()));
  EXPECT_NE(playback.run_hash, play_bytes(eventful_file()).run_hash);
}

TEST(LaterRelease, MayAddRecordsThatThisOneSkips) {
  // After its length: field 100, with the value 1.
  const std::string file = eventful_file() + "\x03\xA0\x06\x01";
  EXPECT_TRUE(play_bytes(file).is_whole);
}

}  // namespace
}  // namespace gasworks::test
