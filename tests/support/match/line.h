// A line that a test can stall, cut and tap, to a match in memory or to a real server.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/cpp/transport.h"
#include "wire/messages/game.h"

namespace gasworks::test {

// What lies between one client and the match, across all of its streams.
struct Line {
  // While set, nothing moves either way.
  bool stalled = false;
  // While set, the stream breaks, and no new one connects.
  bool cut = false;
  // Without them, the taps see every request and update as a message of its own.
  bool has_datagrams = false;
  // Each says whether a datagram gets through. Empty: all do, unless it is stalled or cut.
  std::function<bool(std::string_view packet)> passes_up;
  std::function<bool(std::string_view packet)> passes_down;
  // Each may change a message on its way.
  std::function<void(msg::PlayRequest&)> on_request;
  std::function<void(msg::PlayResponse&)> on_response;
  // Encoded fields that are joined to each response.
  std::string after_responses;
};

using Dial = std::function<std::unique_ptr<client::Transport>()>;

// Each stream is on a transport of its own, from `dial`. The line must outlive the result.
std::unique_ptr<client::Transport> over_line(Line& line, Dial dial);

}  // namespace gasworks::test
