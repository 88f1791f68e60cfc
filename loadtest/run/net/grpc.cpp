// One call of Game.Play over nghttp2. gRPC's own library would cost a bot more than its player
// costs the server.
#include <nghttp2/nghttp2.h>

#include <array>
#include <new>

#include "loadtest/run/net/stream_transport.h"
#include "loadtest/run/net/transports.h"
#include "net/stream/grpc_framing.h"

namespace gasworks::loadtest {
namespace {

using wire::as_text;
using wire::GrpcPrefix;
using wire::http2_header;

// As in gRPC's library. A window update goes out when half of it is used.
constexpr std::int32_t kWindowBytes = 4 << 20;

class GrpcStream {
 public:
  explicit GrpcStream(Host& host) : socket_(host) {
    start_session();
    const client::WebSocketUrl& url = host.target().url;
    const std::array headers{http2_header(":method", "POST"),
                             http2_header(":scheme", url.tls ? "https" : "http"),
                             http2_header(":path", url.path),
                             http2_header(":authority", url.authority),
                             http2_header("content-type", "application/grpc"),
                             http2_header("te", "trailers")};
    const nghttp2_data_provider body{.read_callback = give_requests};
    id_ = nghttp2_submit_request(session_, nullptr, headers.data(), headers.size(), &body, nullptr);
  }
  GrpcStream(const GrpcStream&) = delete;
  GrpcStream& operator=(const GrpcStream&) = delete;
  ~GrpcStream() { nghttp2_session_del(session_); }

  void send(std::string_view message) {
    wire::push_grpc_message(requests_, message);
    nghttp2_session_resume_data(session_, id_);
    flush();
  }

  bool receive(std::string& message) {
    while (!take_message(message)) {
      if (!socket_.read(frames_)) return false;
      const ssize_t result = nghttp2_session_mem_recv(
          session_, reinterpret_cast<const std::uint8_t*>(frames_.data()), frames_.size());
      wire::drop_front(frames_);
      if (result < 0) socket_.end(nghttp2_strerror(static_cast<int>(result)));
      if (nghttp2_session_want_write(session_) != 0) flush();
      if (nghttp2_session_want_read(session_) == 0) socket_.end("it does not speak gRPC");
    }
    return true;
  }

  const std::string& end_cause() const { return socket_.end_cause(); }

 private:
  void start_session() {
    nghttp2_session_callbacks* callbacks = nullptr;
    if (nghttp2_session_callbacks_new(&callbacks) != 0) throw std::bad_alloc();
    nghttp2_session_callbacks_set_on_data_chunk_recv_callback(callbacks, on_data);
    nghttp2_session_callbacks_set_on_header_callback(callbacks, on_header);
    nghttp2_session_callbacks_set_on_frame_recv_callback(callbacks, on_frame);
    nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, on_stream_closed);
    const int result = nghttp2_session_client_new(&session_, callbacks, this);
    nghttp2_session_callbacks_del(callbacks);
    if (result != 0) throw std::bad_alloc();

    const std::array<nghttp2_settings_entry, 2> settings{
        {{NGHTTP2_SETTINGS_ENABLE_PUSH, 0}, {NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE, kWindowBytes}}};
    nghttp2_submit_settings(session_, NGHTTP2_FLAG_NONE, settings.data(), settings.size());
    nghttp2_session_set_local_window_size(session_, NGHTTP2_FLAG_NONE, 0, kWindowBytes);
  }

  void flush() {
    const std::uint8_t* frame = nullptr;
    for (ssize_t size = 0; (size = nghttp2_session_mem_send(session_, &frame)) > 0;) {
      socket_.outgoing().append(as_text(frame, static_cast<std::size_t>(size)));
    }
    socket_.flush();
  }

  bool take_message(std::string& message) {
    const std::string_view bytes = responses_.front();
    if (bytes.size() < GrpcPrefix::kBytes) return false;
    const auto [compressed, size] = wire::read_grpc_prefix(bytes);
    if (compressed || size > kMaxResponseBytes) {
      socket_.end("a message is compressed, or too large");
      return false;
    }
    if (bytes.size() < GrpcPrefix::kBytes + size) return false;
    message.assign(bytes.substr(GrpcPrefix::kBytes, size));
    responses_.pop(GrpcPrefix::kBytes + size);
    return true;
  }

  static GrpcStream& of(void* user_data) { return *static_cast<GrpcStream*>(user_data); }

  static ssize_t give_requests(nghttp2_session*, std::int32_t, std::uint8_t* out, std::size_t room,
                               std::uint32_t*, nghttp2_data_source*, void* self) {
    wire::ByteQueue& requests = of(self).requests_;
    if (requests.empty()) return NGHTTP2_ERR_DEFERRED;
    const std::size_t size = requests.front().copy(reinterpret_cast<char*>(out), room);
    requests.pop(size);
    return static_cast<ssize_t>(size);
  }

  static int on_data(nghttp2_session*, std::uint8_t, std::int32_t, const std::uint8_t* bytes,
                     std::size_t size, void* self) {
    of(self).responses_.push(as_text(bytes, size));
    return 0;
  }

  static int on_header(nghttp2_session*, const nghttp2_frame*, const std::uint8_t* name_bytes,
                       std::size_t name_size, const std::uint8_t* value_bytes,
                       std::size_t value_size, std::uint8_t, void* self) {
    const std::string_view name = as_text(name_bytes, name_size);
    const std::string value(as_text(value_bytes, value_size).substr(0, 200));
    if (name == ":status" && value != "200") of(self).socket_.end("HTTP status " + value);
    if (name == "grpc-status" && value != "0") of(self).status_ += ", with gRPC status " + value;
    if (name == "grpc-message" && !value.empty()) of(self).status_ += " (" + value + ")";
    return 0;
  }

  // Our half of the stream stays open, so the server's trailers do not close it.
  static int on_frame(nghttp2_session*, const nghttp2_frame* frame, void* self) {
    if (frame->hd.type == NGHTTP2_HEADERS && (frame->hd.flags & NGHTTP2_FLAG_END_STREAM) != 0) {
      of(self).socket_.end("the stream ended" + of(self).status_);
    }
    return 0;
  }

  static int on_stream_closed(nghttp2_session*, std::int32_t, std::uint32_t error, void* self) {
    of(self).socket_.end(std::string("the stream was reset: ") + nghttp2_http2_strerror(error));
    return 0;
  }

  Socket socket_;
  nghttp2_session* session_ = nullptr;
  std::int32_t id_ = 0;
  // Those that flow control has not let through.
  wire::ByteQueue requests_;
  std::string frames_;
  wire::ByteQueue responses_;
  std::string status_;
};

}  // namespace

std::unique_ptr<client::Transport> connect_grpc(Host& host) {
  return std::make_unique<StreamTransport<GrpcStream>>(host);
}

}  // namespace gasworks::loadtest
