// Which pages may open a WebSocket.
#include "net/server/web/origin.h"

#include <gtest/gtest.h>

#include <vector>

namespace gasworks::net {
namespace {

TEST(Origin, ThePortsOwnPagesOnLoopbackAreAllowed) {
  for (const std::string host : {"localhost:7780", "127.0.0.1:7780", "[::1]:7780"}) {
    EXPECT_TRUE(is_origin_allowed("http://" + host, host, {})) << host;
  }
}

TEST(Origin, OtherPagesAreNot) {
  for (const char* origin : {"http://localhost:8080", "https://example.com", "null"}) {
    EXPECT_FALSE(is_origin_allowed(origin, "localhost:7780", {})) << origin;
  }
}

TEST(Origin, ANameThatOnlyPointsAtLoopbackIsNotTrusted) {
  EXPECT_FALSE(is_origin_allowed("http://localhost.example:7780", "localhost.example:7780", {}));
}

TEST(Origin, AListedOriginMustMatchExactly) {
  const std::vector<std::string> allowed = {"https://play.example"};
  EXPECT_TRUE(is_origin_allowed("https://play.example", "game.example", allowed));
  EXPECT_FALSE(is_origin_allowed("https://play.example.test", "game.example", allowed));
  EXPECT_FALSE(is_origin_allowed("http://play.example", "game.example", allowed));
}

}  // namespace
}  // namespace gasworks::net
