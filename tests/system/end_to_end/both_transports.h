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

inline testing::Matcher<v1::Close> closed_as(v1::CloseReason reason, const std::string& text = "") {
  return testing::AllOf(testing::Property(&v1::Close::reason, reason),
                        testing::Property(&v1::Close::message, HasSubstr(text)));
}

inline Finished run_admin(const TestServer& server, Words words) {
  words.insert(words.begin(), "admin");
  words.insert(words.end(), {"--server", server.admin_address()});
  return run_gasworks(words);
}

}  // namespace gasworks::test
