// A match's options and its players' profiles, to and from the records of a replay.
#pragma once

#include <string_view>

#include "content/files/pack_sources.h"
#include "gasworks/v1/replay.pb.h"
#include "server/match/match.h"

namespace gasworks::replay {

// Followed by the format's version and a newline.
inline constexpr std::string_view kSignature = "gasworks replay ";
inline constexpr int kFormatVersion = 1;

void encode_options(const match::MatchOptions& options, v1::ReplayHeader& header);
// Throws BadReplay for a value that no server would have used.
match::MatchOptions decode_options(const v1::ReplayHeader& header);

void encode_sources(const content::PackSources& sources, v1::ReplayHeader& header);
content::PackSources decode_sources(const v1::ReplayHeader& header);

void encode_grants(const store::GrantList& grants, bool stale, v1::ReplayGrants& message);
store::GrantList decode_grants(const v1::ReplayGrants& message);

void encode_player_state(const store::PlayerState& state, v1::ReplayJoin& message);
store::PlayerState decode_player_state(const v1::ReplayJoin& message);

void encode_checkpoints(std::span<const store::Checkpoint> checkpoints,
                        v1::ReplayRollBack& message);
std::vector<store::Checkpoint> decode_checkpoints(const v1::ReplayRollBack& message);

match::Latency decode_latency(const v1::ReplayLatency& message);

void encode_effect(const match::EffectRequest& request, v1::ReplayEffect& message);
match::EffectRequest decode_effect(const v1::ReplayEffect& message);

}  // namespace gasworks::replay
