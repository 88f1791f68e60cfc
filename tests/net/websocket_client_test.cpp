// The client's WebSocket, with no socket under it.
#include <gmock/gmock.h>

#include "net/core/client_protocol.h"
#include "net/core/websocket_key.h"

namespace gasworks::net {
namespace {

using namespace std::string_literals;

std::string output_of(ClientProtocol& protocol) {
  std::string bytes;
  protocol.produce(bytes);
  return bytes;
}

std::string upgrade_for(ClientProtocol& protocol) {
  const std::string request = output_of(protocol);
  const std::string key = request.substr(request.find("Key: ") + 5, 24);
  return "HTTP/1.1 101 OK\r\nSec-WebSocket-Accept: " + websocket_acceptance(key) + "\r\n\r\n";
}

TEST(WebSocketKey, IsAnsweredAsInTheStandardsExample) {
  EXPECT_EQ(websocket_acceptance("dGhlIHNhbXBsZSBub25jZQ=="), "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
}

TEST(WebSocketClient, GivesWholeMessagesFromSingleBytesAndThenTheEnd) {
  const auto client = open_websocket("a", "/");
  std::vector<std::string> messages;
  for (const char byte :
       upgrade_for(*client) + "\x02\x02he\x89\x01?\x80\x03llo\x82\0\x88\0\x82\1x"s) {
    client->receive({&byte, 1});
    for (std::string message; client->take(message);) messages.push_back(message);
  }
  EXPECT_THAT(messages, testing::ElementsAre("hello", ""));
  EXPECT_EQ(client->end_cause(), "the server closed the WebSocket");
}

TEST(WebSocketClient, HoldsMessagesBackUntilItsOwnKeyIsAnswered) {
  const auto client = open_websocket("a", "/");
  const auto other = open_websocket("a", "/");
  client->send("early");
  other->send("early");
  const std::string upgrade = upgrade_for(*client);
  EXPECT_THAT(output_of(*other), testing::EndsWith("\r\n\r\n"));
  client->receive(upgrade);
  other->receive(upgrade);
  EXPECT_THAT(output_of(*client), testing::StartsWith("\x82\x85"));
  EXPECT_EQ(output_of(*other), "");
  EXPECT_EQ(other->end_cause(), "no WebSocket there: HTTP/1.1 101 OK");
}

TEST(WebSocketClient, EndsAtAFrameThatNoServerMaySend) {
  for (const std::string& frames : {"\x82\x80\0\0\0\0"s, "\xc2\0"s, "\x83\0"s, "\x8b\0"s, "\x80\0"s,
                                    "\x02\0\x82\0"s, "\x82\x7f\0\0\0\0\x10\0\0\1x"s}) {
    const auto client = open_websocket("a", "/");
    client->receive(upgrade_for(*client) + frames);
    std::string message;
    EXPECT_FALSE(client->take(message));
    EXPECT_THAT(client->end_cause(), testing::HasSubstr("malformed, or too large"))
        << testing::PrintToString(frames);
  }
}

}  // namespace
}  // namespace gasworks::net
