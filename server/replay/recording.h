// Records a match as the bytes of a replay file.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "content/files/pack_sources.h"
#include "server/match/recorder.h"

namespace gasworks::sim {
struct Pack;
}

namespace gasworks::replay {

using Bytes = std::shared_ptr<const std::string>;

// What recording needs of a pack. It can be large, so all of the pack's matches share one.
struct EncodedPack;
std::shared_ptr<const EncodedPack> encode_pack(const content::PackSources& sources,
                                               const sim::Pack& pack);

// Takes the next bytes of the file. It is called on the match's thread, and must not block.
using Sink = std::function<void(Bytes bytes)>;

// The header goes to `sink` at once, and the rest after each second of play and at the end.
std::shared_ptr<match::Recorder> start_recording(const match::MatchOptions& options,
                                                 std::string_view level,
                                                 std::shared_ptr<const EncodedPack> pack,
                                                 Sink sink);

}  // namespace gasworks::replay
