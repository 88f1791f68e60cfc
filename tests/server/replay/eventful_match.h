// A short match in which each kind of record occurs, and the means to play and alter its file.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "gasworks/v1/replay.pb.h"
#include "server/match/match.h"
#include "server/replay/playback.h"
#include "server/replay/recording.h"

namespace gasworks::test {

inline constexpr std::uint32_t kEventfulTicks = 104;
// A hit lands then that only its shooter's latency makes valid.
inline constexpr std::uint32_t kTickOfRewoundHit = 12;

match::MatchOptions eventful_options();
void record_eventful_match(replay::Sink sink);
const std::string& eventful_file();

replay::Playback play_bytes(const std::string& file, const replay::Listeners& listeners = {});
// Each as "ana 41 Shoot no_line_of_sight".
std::vector<std::string> refusals_in(const std::string& file);
// A record that `change` leaves empty is dropped.
std::string rewritten(const std::string& file,
                      const std::function<void(v1::ReplayRecord&)>& change);

}  // namespace gasworks::test
