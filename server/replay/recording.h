// Records a match as the bytes of a replay file.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "server/content/files/pack_sources.h"
#include "server/match/recorder.h"

namespace gasworks::replay {

using Bytes = std::shared_ptr<const std::string>;

// A pack's files as a replay holds them. They can be large, so all of its matches share one copy.
Bytes encode_pack(const content::PackSources& sources);

// Takes the next bytes of the file. It is called on the match's thread, and must not block.
using Sink = std::function<void(Bytes bytes)>;

// The header goes to `sink` at once, and the rest after each second of play and at the end.
std::shared_ptr<match::Recorder> start_recording(const match::MatchOptions& options,
                                                 std::string_view level, const Bytes& pack,
                                                 Sink sink);

}  // namespace gasworks::replay
