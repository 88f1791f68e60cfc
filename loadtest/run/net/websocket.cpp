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
#include <utility>

#include "loadtest/run/net/stream_transport.h"
#include "loadtest/run/net/transports.h"
#include "net/stream/byte_queue.h"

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

    const wslay_frame_callbacks callbacks{take_bytes, give_bytes, give_mask};
    if (wslay_frame_context_init(&context_, &callbacks, this) != 0) throw std::bad_alloc();
  }
  WebSocketStream(const WebSocketStream&) = delete;
  WebSocketStream& operator=(const WebSocketStream&) = delete;
  ~WebSocketStream() { wslay_frame_context_free(context_); }

  void send(std::string_view message) { send_frame(WSLAY_BINARY_FRAME, message); }

  bool receive(std::string& message) {
    while (!may_hold_more_ || !take_message(message)) {
      if (!socket_.read(unread_.tail())) return false;
      may_hold_more_ = upgraded_ || take_upgrade();
    }
    return true;
  }

  const std::string& end_cause() const { return socket_.end_cause(); }

 private:
  void send_frame(wslay_opcode opcode, std::string_view payload) {
    wslay_frame_iocb frame{.fin = 1,
                           .opcode = static_cast<std::uint8_t>(opcode),
                           .payload_length = payload.size(),
                           .mask = 1,
                           .data = reinterpret_cast<const std::uint8_t*>(payload.data()),
                           .data_length = payload.size()};
    wslay_frame_send(context_, &frame);
    socket_.flush();
  }

  // wslay gives a frame in as many pieces as it came in.
  bool take_message(std::string& message) {
    wslay_frame_iocb piece{};
    ssize_t result = 0;
    while ((result = wslay_frame_recv(context_, &piece)) >= 0) {
      std::string& gathered = wslay_is_ctrl_frame(piece.opcode) ? control_ : message_;
      if (gathered.size() + piece.data_length > kMaxResponseBytes) break;
      gathered.append(wire::as_text(piece.data, piece.data_length));
      if ((frame_bytes_ += piece.data_length) < piece.payload_length) continue;
      frame_bytes_ = 0;

      if (piece.opcode == WSLAY_PING) send_frame(WSLAY_PONG, control_);
      if (piece.opcode == WSLAY_CONNECTION_CLOSE) socket_.end("the server closed the WebSocket");
      control_.clear();
      if (&gathered != &message_ || piece.fin == 0) continue;
      message.assign(message_);
      wire::drop_front(message_);
      return true;
    }
    if (result != WSLAY_ERR_WANT_READ) socket_.end("a WebSocket frame is malformed, or too large");
    may_hold_more_ = false;
    return false;
  }

  bool take_upgrade() {
    const std::size_t end = unread_.front().find("\r\n\r\n");
    const bool whole = end != std::string_view::npos;
    if (!whole && unread_.front().size() < kMaxUpgradeBytes) return false;
    const std::string_view reply = unread_.front().substr(0, end);
    upgraded_ = whole && reply.starts_with("HTTP/1.1 101") &&
                reply.find(acceptance_) != std::string_view::npos;
    if (upgraded_) {
      unread_.pop(end + 4);
      socket_.outgoing() += std::exchange(before_upgrade_, {});
    } else {
      const std::string_view line = reply.substr(0, reply.find('\r')).substr(0, 80);
      socket_.end("no WebSocket there: " + std::string(line));
    }
    return upgraded_;
  }

  static WebSocketStream& of(void* user_data) { return *static_cast<WebSocketStream*>(user_data); }

  static ssize_t give_bytes(std::uint8_t* out, std::size_t room, int, void* self) {
    wire::ByteQueue& unread = of(self).unread_;
    const std::size_t size = unread.front().copy(reinterpret_cast<char*>(out), room);
    unread.pop(size);
    return size > 0 ? static_cast<ssize_t>(size) : -1;
  }

  static ssize_t take_bytes(const std::uint8_t* bytes, std::size_t size, int, void* self) {
    WebSocketStream& stream = of(self);
    (stream.upgraded_ ? stream.socket_.outgoing() : stream.before_upgrade_)
        .append(wire::as_text(bytes, size));
    return static_cast<ssize_t>(size);
  }

  static int give_mask(std::uint8_t* mask, std::size_t size, void* self) {
    std::generate_n(mask, size, [&] { return static_cast<std::uint8_t>(of(self).masks_()); });
    return 0;
  }

  wslay_frame_context_ptr context_ = nullptr;
  bool upgraded_ = false;
  // Bytes have come since wslay last ran out of them.
  bool may_hold_more_ = false;
  wire::ByteQueue unread_;
  Socket socket_;
  std::minstd_rand masks_;
  std::uint64_t frame_bytes_ = 0;
  std::string message_;
  std::string control_;
  std::string before_upgrade_;
  std::string acceptance_;
};

}  // namespace

std::unique_ptr<client::Transport> connect_websocket(Host& host) {
  return std::make_unique<StreamTransport<WebSocketStream>>(host);
}

}  // namespace gasworks::loadtest
