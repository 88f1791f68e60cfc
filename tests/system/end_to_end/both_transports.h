// The fixture of tests that run over gRPC and again over WebSocket.
#pragma once

#include <gmock/gmock.h>

#include "tests/support/server/test_player.h"

namespace gasworks::test {

using testing::HasSubstr;

class OverEachTransport : public testing::TestWithParam<Transport> {
 protected:
  TestPlayer join(const TestServer& server, const JoinAs& as) { return {server, as, GetParam()}; }
};

inline testing::Matcher<msg::Close> closed_as(msg::CloseReason reason,
                                              const std::string& text = "") {
  return testing::AllOf(testing::Property(&msg::Close::reason, reason),
                        testing::Property(&msg::Close::message, HasSubstr(text)));
}

inline Finished run_admin(const TestServer& server, Words words) {
  words.insert(words.begin(), "admin");
  words.insert(words.end(), {"--server", server.admin_address()});
  return run_gasworks(words);
}

}  // namespace gasworks::test
