// A client's gRPC call, on nghttp2. gRPC's own library would cost the client more than the call
// costs the server, and bring its own sockets and threads.
#include <nghttp2/nghttp2.h>

#include <array>

#include "net/core/client_protocol.h"
#include "net/core/grpc_framing.h"

namespace gasworks::net {
namespace {

// As in gRPC's library. A window update goes out when half of it is used.
constexpr std::int32_t kWindowBytes = 4 << 20;

class GrpcClient final : public ClientProtocol {
 public:
  GrpcClient(std::string_view authority, std::string_view method, bool over_tls) {
    if (!start_session()) {
      end("out of memory");
      return;
    }
    const std::array headers{http2_header(":method", "POST"),
                             http2_header(":scheme", over_tls ? "https" : "http"),
                             http2_header(":path", method),
                             http2_header(":authority", authority),
                             http2_header("content-type", "application/grpc"),
                             http2_header("te", "trailers")};
    const nghttp2_data_provider body{.read_callback = give_requests};
    id_ = nghttp2_submit_request(session_, nullptr, headers.data(), headers.size(), &body, nullptr);
  }
  ~GrpcClient() override { nghttp2_session_del(session_); }

  void send(std::string_view message) override {
    if (!end_cause().empty()) return;
    push_grpc_message(requests_, message);
    nghttp2_session_resume_data(session_, id_);
  }

  void produce(std::string& out) override {
    if (!end_cause().empty()) return;
    const std::uint8_t* frame = nullptr;
    for (ssize_t size = 0; nghttp2_session_want_write(session_) != 0 &&
                           (size = nghttp2_session_mem_send(session_, &frame)) > 0;) {
      out.append(as_text(frame, static_cast<std::size_t>(size)));
    }
    if (nghttp2_session_want_read(session_) == 0) end("it does not speak gRPC");
  }

  void receive(std::string_view bytes) override {
    if (!end_cause().empty()) return;
    const ssize_t result = nghttp2_session_mem_recv(
        session_, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
    if (result < 0) end(nghttp2_strerror(static_cast<int>(result)));
  }

  bool take(std::string& message) override {
    const std::string_view bytes = responses_.front();
    if (bytes.size() < GrpcPrefix::kBytes) return false;
    const auto [compressed, size] = read_grpc_prefix(bytes);
    if (compressed || size > kMaxServerMessageBytes) {
      end("a message is compressed, or too large");
      return false;
    }
    if (bytes.size() < GrpcPrefix::kBytes + size) return false;
    message.assign(bytes.substr(GrpcPrefix::kBytes, size));
    responses_.pop(GrpcPrefix::kBytes + size);
    return true;
  }

 private:
  bool start_session() {
    nghttp2_session_callbacks* callbacks = nullptr;
    if (nghttp2_session_callbacks_new(&callbacks) != 0) return false;
    nghttp2_session_callbacks_set_on_data_chunk_recv_callback(callbacks, on_data);
    nghttp2_session_callbacks_set_on_header_callback(callbacks, on_header);
    nghttp2_session_callbacks_set_on_frame_recv_callback(callbacks, on_frame);
    nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, on_stream_closed);
    const int result = nghttp2_session_client_new(&session_, callbacks, this);
    nghttp2_session_callbacks_del(callbacks);
    if (result != 0) return false;

    const std::array<nghttp2_settings_entry, 2> settings{
        {{NGHTTP2_SETTINGS_ENABLE_PUSH, 0}, {NGHTTP2_SETTINGS_INITIAL_WINDOW_SIZE, kWindowBytes}}};
    nghttp2_submit_settings(session_, NGHTTP2_FLAG_NONE, settings.data(), settings.size());
    nghttp2_session_set_local_window_size(session_, NGHTTP2_FLAG_NONE, 0, kWindowBytes);
    return true;
  }

  static GrpcClient& of(void* user_data) { return *static_cast<GrpcClient*>(user_data); }

  static ssize_t give_requests(nghttp2_session*, std::int32_t, std::uint8_t* out, std::size_t room,
                               std::uint32_t*, nghttp2_data_source*, void* self) {
    ByteQueue& requests = of(self).requests_;
    if (requests.empty()) return NGHTTP2_ERR_DEFERRED;
    const std::size_t size = requests.front().copy(reinterpret_cast<char*>(out), room);
    requests.pop(size);
    return static_cast<ssize_t>(size);
  }

  static int on_data(nghttp2_session*, std::uint8_t, std::int32_t, const std::uint8_t* bytes,
                     std::size_t size, void* self) {
    if (of(self).end_cause().empty()) of(self).responses_.push(as_text(bytes, size));
    return 0;
  }

  static int on_header(nghttp2_session*, const nghttp2_frame*, const std::uint8_t* name_bytes,
                       std::size_t name_size, const std::uint8_t* value_bytes,
                       std::size_t value_size, std::uint8_t, void* self) {
    const std::string_view name = as_text(name_bytes, name_size);
    const std::string value(as_text(value_bytes, value_size).substr(0, 200));
    if (name == ":status" && value != "200") of(self).end("HTTP status " + value);
    if (name == "grpc-status" && value != "0") of(self).status_ = ", with gRPC status " + value;
    if (name == "grpc-message" && !value.empty()) of(self).detail_ = " (" + value + ")";
    return 0;
  }

  // Our half of the stream stays open, so the server's trailers do not close it.
  static int on_frame(nghttp2_session*, const nghttp2_frame* frame, void* self) {
    if (frame->hd.type == NGHTTP2_HEADERS && (frame->hd.flags & NGHTTP2_FLAG_END_STREAM) != 0) {
      of(self).end("the stream ended" + of(self).status_ + of(self).detail_);
    }
    return 0;
  }

  static int on_stream_closed(nghttp2_session*, std::int32_t, std::uint32_t error, void* self) {
    of(self).end(std::string("the stream was reset: ") + nghttp2_http2_strerror(error));
    return 0;
  }

  nghttp2_session* session_ = nullptr;
  std::int32_t id_ = 0;
  // Those that flow control has not let through.
  ByteQueue requests_;
  ByteQueue responses_;
  std::string status_;
  std::string detail_;
};

}  // namespace

std::unique_ptr<ClientProtocol> call_grpc(std::string_view authority, std::string_view method,
                                          bool over_tls) {
  return std::make_unique<GrpcClient>(authority, method, over_tls);
}

}  // namespace gasworks::net
