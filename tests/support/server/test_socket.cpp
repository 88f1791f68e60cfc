// A blocking TCP connection to a port on loopback.
#include "tests/support/server/test_socket.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdint>
#include <stdexcept>

#include "tests/support/server/process.h"

namespace gasworks::test {
namespace {

int connect_to_loopback(int port) {
  const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const timeval patience{.tv_sec = kPatience.count()};
  setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
  setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof(patience));
  const int on = 1;
  setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on));
  const sockaddr_in address{.sin_family = AF_INET,
                            .sin_port = htons(static_cast<std::uint16_t>(port)),
                            .sin_addr = {htonl(INADDR_LOOPBACK)}};
  if (connect(descriptor, reinterpret_cast<const sockaddr*>(&address), sizeof(address)) == 0) {
    return descriptor;
  }
  close(descriptor);
  throw std::runtime_error("nothing listens on port " + std::to_string(port));
}

int status_of(const std::string& head) {
  constexpr std::size_t kAfterVersion = std::string_view("HTTP/1.1 ").size();
  return head.starts_with("HTTP/") ? std::stoi(head.substr(kAfterVersion)) : 0;
}

}  // namespace

TestSocket::TestSocket(int port, const std::string& certificate_file)
    : descriptor_(connect_to_loopback(port)), tls_(nullptr, SSL_free) {
  std::signal(SIGPIPE, SIG_IGN);
  if (certificate_file.empty()) return;
  const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context(SSL_CTX_new(TLS_client_method()),
                                                             SSL_CTX_free);
  SSL_CTX_load_verify_locations(context.get(), certificate_file.c_str(), nullptr);
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  tls_.reset(SSL_new(context.get()));
  SSL_set_fd(tls_.get(), descriptor_);
  if (SSL_connect(tls_.get()) == 1) return;
  close(descriptor_);
  throw std::runtime_error("the TLS handshake failed");
}

TestSocket::~TestSocket() { close(descriptor_); }

bool TestSocket::write(std::string_view bytes) {
  const auto size = static_cast<int>(bytes.size());
  return size == (tls_ ? SSL_write(tls_.get(), bytes.data(), size)
                       : ::write(descriptor_, bytes.data(), bytes.size()));
}

std::string TestSocket::read(std::size_t count) {
  std::string bytes(count, '\0');
  std::size_t filled = 0;
  while (filled < count) {
    const ssize_t got = tls_
                            ? SSL_read(tls_.get(), &bytes[filled], static_cast<int>(count - filled))
                            : ::read(descriptor_, &bytes[filled], count - filled);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0 && errno == EAGAIN) throw std::runtime_error("the server sent nothing in time");
    if (got <= 0) break;
    filled += static_cast<std::size_t>(got);
  }
  bytes.resize(filled);
  return bytes;
}

std::string TestSocket::read_http_head() {
  std::string head;
  while (!head.ends_with("\r\n\r\n")) {
    const std::string byte = read(1);
    if (byte.empty()) break;
    head += byte;
  }
  return head;
}

HttpReply http_get(int port, const std::string& path, const std::string& certificate_file) {
  constexpr std::size_t kLongestBody = 1 << 20;
  TestSocket socket(port, certificate_file);
  socket.write("GET " + path + " HTTP/1.0\r\n\r\n");
  return {status_of(socket.read_http_head()), socket.read(kLongestBody)};
}

int upgrade_to_websocket(TestSocket& socket, const std::string& host, const std::string& origin) {
  socket.write("GET /play HTTP/1.1\r\nHost: " + host +
               "\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
               "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
               (origin.empty() ? "" : "Origin: " + origin + "\r\n") + "\r\n");
  return status_of(socket.read_http_head());
}

}  // namespace gasworks::test
