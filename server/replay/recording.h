// Records a match as the bytes of a replay file.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "server/content/files/pack_sources.h"
#include "server/match/recorder.h"

namespace gasworks::replay {

// Takes the next bytes of the file. It is called on the match's thread, and must not block.
using Sink = std::function<void(std::string bytes)>;

// The header goes to `sink` at once, and the rest after each second of play and at the end.
std::shared_ptr<match::Recorder> start_recording(const match::MatchOptions& options,
                                                 std::string_view level,
                                                 const content::PackSources& sources, Sink sink);

}  // namespace gasworks::replay
