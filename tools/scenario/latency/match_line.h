// A client's transport to a match in the same process, with no delay of its own.
#pragma once

#include <memory>

#include "client/cpp/transport.h"
#include "server/match/match.h"

namespace gasworks::scenario {

// The match must outlive it.
std::unique_ptr<client::Transport> line_to(match::Match& match);

}  // namespace gasworks::scenario
