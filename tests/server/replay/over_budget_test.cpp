// A match that ran out of work does so again in its replay.
#include <gtest/gtest.h>

#include "sim/builtins/builtin_registry.h"
#include "tests/server/replay/eventful_match.h"
#include "tests/support/match/match_rig.h"

namespace gasworks::test {
namespace {

TEST(Replay, AMatchThatRanOutOfWorkIsCutAtTheSamePointByItsOwnLimit) {
  const content::LoadedPack pack =
      content::load_pack("tests/server/lobby/hogs.yaml", sim::builtin_registry());
  std::string file;
  match::MatchOptions options{.limits = {.tick_work = std::chrono::milliseconds(7)}};
  options.recorder =
      replay::start_recording(options, "", replay::encode_pack(pack.sources, pack.game->pack()),
                              [&file](const replay::Bytes& bytes) { file += *bytes; });
  RigReports reports;
  match::Match match(match::prepare_content(pack.game), options, reports);
  msg::Join join;
  join.set_player_id("ana");
  match.join(join, {}, std::make_shared<RigPlayer>());
  for (int tick = 0; tick < 40; ++tick) {
    if (tick == 33) match.send_event("ana", "Event.Toil", 0);
    match.tick();
  }
  ASSERT_EQ(reports.results.size(), 1U);
  ASSERT_EQ(reports.results[0].reason, msg::END_REASON_OVER_BUDGET);

  const replay::Playback playback = play_bytes(file);
  EXPECT_EQ(playback.departs_at, std::nullopt);
  EXPECT_EQ(playback.ticks, 34U);
  EXPECT_TRUE(playback.is_whole);
}

}  // namespace
}  // namespace gasworks::test
