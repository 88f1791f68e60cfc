#include "net/core/url.h"

#include <gtest/gtest.h>

namespace gasworks::net {
namespace {

TEST(Url, IsTakenApartAndNotDecoded) {
  const Url url = parse_url("wss://[::1]:7780/a%20b?c=%0d").value();
  EXPECT_EQ(url.scheme, "wss");
  EXPECT_EQ(url.authority, "[::1]:7780");
  EXPECT_EQ(url.host, "::1");
  EXPECT_EQ(url.port, 7780);
  EXPECT_EQ(url.resource, "/a%20b?c=%0d");
  EXPECT_EQ(parse_url("ws://10.0.0.1.example:1").value().host, "10.0.0.1.example");
  EXPECT_EQ(parse_url("ws://game_1.example").value().port, 0);
}

TEST(Url, WhatCouldReachAnotherServerOrBreakARequestIsRefused) {
  for (const char* text : {"", "a:1", "ws://", "ws://:1", "ws://a:", "ws://a:0", "ws://a:65536",
                           "ws://a:99999", "ws://a:131073", "ws://a:4294967297", "ws://a:-1",
                           "ws://a@b", "ws://a b", "ws://a/\r\nB: c", "ws://[::1"}) {
    EXPECT_FALSE(parse_url(text)) << text;
  }
}

TEST(Url, AnAuthorityHasNothingAfterIt) {
  EXPECT_EQ(parse_authority("a:65535").value().port, 65'535);
  for (const char* text : {"a:1/", "a:1?b", "a:1#b", "ws://a:1"}) {
    EXPECT_FALSE(parse_authority(text)) << text;
  }
}

}  // namespace
}  // namespace gasworks::net
