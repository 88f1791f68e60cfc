// A client's WebSocket, on wslay's frames, which allocate nothing for a message.
#include <wslay/wslay.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "net/core/byte_queue.h"
#include "net/core/client_protocol.h"
#include "net/core/datagram_seal.h"
#include "net/core/websocket_key.h"

namespace gasworks::net {
namespace {

constexpr std::size_t kMaxUpgradeBytes = 16'384;
constexpr std::size_t kQuotedUpgradeBytes = 80;

// A system call for each frame's mask would cost more than the rest of the frame.
int give_mask(std::uint8_t* mask, std::size_t size, void* /*self*/) {
  thread_local std::array<std::uint8_t, 1024> pool;
  thread_local std::size_t left = 0;
  if (left < size) {
    fill_with_random(pool.data(), pool.size());
    left = pool.size();
  }
  left -= size;
  std::copy_n(&pool[left], size, mask);
  return 0;
}

class WebSocketClient final : public ClientProtocol {
 public:
  WebSocketClient(std::string_view authority, std::string_view resource) {
    const std::string key = new_websocket_key();
    acceptance_ = websocket_acceptance(key);
    request_ = "GET " + std::string(resource) + " HTTP/1.1\r\nHost: " + std::string(authority) +
               "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: " + key +
               "\r\nSec-WebSocket-Version: 13\r\n\r\n";
    const wslay_frame_callbacks callbacks{take_bytes, give_bytes, give_mask};
    if (wslay_frame_context_init(&context_, &callbacks, this) != 0) end("out of memory");
  }
  ~WebSocketClient() override { wslay_frame_context_free(context_); }

  void send(std::string_view message) override { send_frame(WSLAY_BINARY_FRAME, message); }

  void produce(std::string& out) override {
    if (!upgraded_) {
      out += std::exchange(request_, {});
      return;
    }
    if (ping_) send_frame(WSLAY_PONG, *std::exchange(ping_, std::nullopt));
    out += frames_;
    drop_front(frames_);
  }

  void receive(std::string_view bytes) override {
    if (!end_cause().empty()) return;
    unread_.push(bytes);
    if (!upgraded_) take_upgrade();
  }

  // wslay gives a frame in as many pieces as it came in.
  bool take(std::string& message) override {
    while (upgraded_ && end_cause().empty()) {
      wslay_frame_iocb piece{};
      const auto result = wslay_frame_recv(context_, &piece);
      if (result == WSLAY_ERR_WANT_READ) break;
      if (result < 0 || (frame_bytes_ == 0 && !may_come_next(piece))) {
        end("a WebSocket frame is malformed, or too large");
        break;
      }
      const bool is_control = wslay_is_ctrl_frame(piece.opcode);
      (is_control ? control_ : message_).append(as_text(piece.data, piece.data_length));
      if ((frame_bytes_ += piece.data_length) < piece.payload_length) continue;
      frame_bytes_ = 0;

      if (is_control) {
        if (piece.opcode == WSLAY_PING) ping_ = control_;
        if (piece.opcode == WSLAY_CONNECTION_CLOSE) end("the server closed the WebSocket");
        control_.clear();
      } else if (mid_message_ = piece.fin == 0; !mid_message_) {
        message.assign(message_);
        drop_front(message_);
        return true;
      }
    }
    return false;
  }

 private:
  void send_frame(wslay_opcode opcode, std::string_view payload) {
    if (!end_cause().empty()) return;
    wslay_frame_iocb frame{.fin = 1,
                           .opcode = static_cast<std::uint8_t>(opcode),
                           .payload_length = payload.size(),
                           .mask = 1,
                           .data = reinterpret_cast<const std::uint8_t*>(payload.data()),
                           .data_length = payload.size()};
    wslay_frame_send(context_, &frame);
  }

  bool may_come_next(const wslay_frame_iocb& frame) const {
    if (frame.rsv != 0 || frame.mask != 0) return false;
    if (wslay_is_ctrl_frame(frame.opcode)) return frame.opcode <= WSLAY_PONG;
    return frame.opcode <= WSLAY_BINARY_FRAME &&
           mid_message_ == (frame.opcode == WSLAY_CONTINUATION_FRAME) &&
           frame.payload_length <= kMaxServerMessageBytes - message_.size();
  }

  void take_upgrade() {
    const std::string_view head = unread_.front(kMaxUpgradeBytes);
    const std::size_t size = head.find("\r\n\r\n");
    const bool whole = size != std::string_view::npos;
    if (!whole && head.size() < kMaxUpgradeBytes) return;
    upgraded_ = whole && head.starts_with("HTTP/1.1 101") && head.find(acceptance_) < size;
    if (upgraded_) return unread_.pop(size + 4);
    end("no WebSocket there: " +
        std::string(head.substr(0, std::min(head.find('\r'), kQuotedUpgradeBytes))));
  }

  static WebSocketClient& of(void* self) { return *static_cast<WebSocketClient*>(self); }

  static ssize_t give_bytes(std::uint8_t* out, std::size_t room, int, void* self) {
    ByteQueue& unread = of(self).unread_;
    const std::size_t size = unread.front().copy(reinterpret_cast<char*>(out), room);
    unread.pop(size);
    return size > 0 ? static_cast<ssize_t>(size) : -1;
  }

  static ssize_t take_bytes(const std::uint8_t* bytes, std::size_t size, int, void* self) {
    of(self).frames_.append(as_text(bytes, size));
    return static_cast<ssize_t>(size);
  }

  wslay_frame_context_ptr context_ = nullptr;
  bool upgraded_ = false;
  bool mid_message_ = false;
  ByteQueue unread_;
  std::uint64_t frame_bytes_ = 0;
  std::string message_;
  std::string frames_;
  // Only the latest is answered, so a server that does not read cannot make answers pile up.
  std::optional<std::string> ping_;
  std::string control_;
  std::string request_;
  std::string acceptance_;
};

}  // namespace

std::unique_ptr<ClientProtocol> open_websocket(std::string_view authority,
                                               std::string_view resource) {
  return std::make_unique<WebSocketClient>(authority, resource);
}

}  // namespace gasworks::net
