// A blocking TCP connection to a port on loopback, for tests that speak HTTP and WebSocket by hand.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

struct ssl_st;

namespace gasworks::test {

class TestSocket {
 public:
  // With a certificate's file it speaks TLS, and trusts that certificate alone. Failures throw.
  explicit TestSocket(int port, const std::string& certificate_file = "");
  TestSocket(const TestSocket&) = delete;
  TestSocket& operator=(const TestSocket&) = delete;
  ~TestSocket();

  // False once the server has gone.
  bool write(std::string_view bytes);
  // Fewer bytes only at the end of the stream. Throws after kPatience.
  std::string read(std::size_t count);
  // Up to the blank line.
  std::string read_http_head();

 private:
  int descriptor_;
  std::unique_ptr<ssl_st, void (*)(ssl_st*)> tls_;
};

struct HttpReply {
  int status = 0;
  std::string body;
};

HttpReply http_get(int port, const std::string& path, const std::string& certificate_file = "");

// Asks for the upgrade, and returns the HTTP status. An empty origin is left out.
int upgrade_to_websocket(TestSocket& socket, const std::string& host, const std::string& origin);

}  // namespace gasworks::test
