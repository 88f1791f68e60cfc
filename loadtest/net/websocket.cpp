// One WebSocket over wslay. Beast would cost a bot more than its player costs the server.
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <wslay/wslay.h>

#include <algorithm>
#include <array>
#include <new>
#include <random>
#include <span>

#include "loadtest/net/stream_transport.h"
#include "loadtest/net/transports.h"
#include "loadtest/net/unread.h"

namespace gasworks::loadtest {
namespace {

constexpr std::size_t kMaxUpgradeBytes = 16'384;

std::string base64(std::span<const unsigned char> bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), bytes.data(),
                  static_cast<int>(bytes.size()));
  return text;
}

std::string acceptance_of(const std::string& key) {
  const std::string text = key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  return base64(digest);
}

class WebSocketStream {
 public:
  explicit WebSocketStream(Host& host) : socket_(host) {
    std::array<unsigned char, 16> nonce{};
    RAND_bytes(nonce.data(), nonce.size());
    std::seed_seq seed(nonce.begin(), nonce.end());
    masks_.seed(seed);
    const std::string key = base64(nonce);
    acceptance_ = acceptance_of(key);
    const client::WebSocketUrl& url = host.target().url;
    socket_.outgoing() =
        "GET " + url.path + " HTTP/1.1\r\nHost: " + url.authority +
        "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: " + key +
        "\r\nSec-WebSocket-Version: 13\r\n\r\n";

    const wslay_event_callbacks callbacks{.recv_callback = give_bytes,
                                          .send_callback = take_bytes,
                                          .genmask_callback = give_mask,
                                          .on_msg_recv_callback = on_message};
    if (wslay_event_context_client_init(&context_, &callbacks, this) != 0) throw std::bad_alloc();
    wslay_event_config_set_max_recv_msg_length(context_, kMaxResponseBytes);
  }
  WebSocketStream(const WebSocketStream&) = delete;
  WebSocketStream& operator=(const WebSocketStream&) = delete;
  ~WebSocketStream() { wslay_event_context_free(context_); }

  void send(std::string_view message) {
    const wslay_event_msg frame{
        WSLAY_BINARY_FRAME, reinterpret_cast<const std::uint8_t*>(message.data()), message.size()};
    wslay_event_queue_msg(context_, &frame);
    flush();
  }

  bool receive(std::string& message) {
    while (!take_message(responses_, message)) {
      if (!socket_.read(frames_.tail())) return false;
      if (!upgraded_ && !take_upgrade()) continue;
      if (wslay_event_recv(context_) != 0 || wslay_event_get_read_enabled(context_) == 0) {
        socket_.end(wslay_event_get_close_received(context_) != 0
                        ? "the server closed the WebSocket"
                        : "a WebSocket frame is malformed, or too large");
      }
      if (wslay_event_want_write(context_) != 0) flush();
    }
    return true;
  }

  const std::string& end_cause() const { return socket_.end_cause(); }

 private:
  void flush() {
    if (upgraded_) wslay_event_send(context_);
    socket_.flush();
  }

  bool take_upgrade() {
    const std::size_t end = frames_.view().find("\r\n\r\n");
    const bool whole = end != std::string_view::npos;
    if (!whole && frames_.view().size() < kMaxUpgradeBytes) return false;
    const std::string_view reply = frames_.view().substr(0, end);
    upgraded_ = whole && reply.starts_with("HTTP/1.1 101") &&
                reply.find(acceptance_) != std::string_view::npos;
    if (upgraded_) {
      frames_.take(end + 4);
    } else {
      const std::string_view line = reply.substr(0, reply.find('\r')).substr(0, 80);
      socket_.end("no WebSocket there: " + std::string(line));
    }
    return upgraded_;
  }

  static WebSocketStream& of(void* user_data) { return *static_cast<WebSocketStream*>(user_data); }

  static ssize_t give_bytes(wslay_event_context_ptr context, std::uint8_t* out, std::size_t room,
                            int, void* self) {
    Unread& frames = of(self).frames_;
    const std::size_t size = frames.view().copy(reinterpret_cast<char*>(out), room);
    frames.take(size);
    if (size > 0) return static_cast<ssize_t>(size);
    wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
    return -1;
  }

  static ssize_t take_bytes(wslay_event_context_ptr, const std::uint8_t* bytes, std::size_t size,
                            int, void* self) {
    of(self).socket_.outgoing().append(as_text(bytes, size));
    return static_cast<ssize_t>(size);
  }

  static int give_mask(wslay_event_context_ptr, std::uint8_t* mask, std::size_t size, void* self) {
    std::generate_n(mask, size, [&] { return static_cast<std::uint8_t>(of(self).masks_()); });
    return 0;
  }

  static void on_message(wslay_event_context_ptr, const wslay_event_on_msg_recv_arg* message,
                         void* self) {
    if (message->opcode != WSLAY_BINARY_FRAME) return;
    append_message(of(self).responses_.tail(), as_text(message->msg, message->msg_length));
  }

  Socket socket_;
  wslay_event_context_ptr context_ = nullptr;
  bool upgraded_ = false;
  Unread frames_;
  Unread responses_;
  std::minstd_rand masks_;
  std::string acceptance_;
};

}  // namespace

std::unique_ptr<client::Transport> connect_websocket(Host& host) {
  return std::make_unique<StreamTransport<WebSocketStream>>(host);
}

}  // namespace gasworks::loadtest
