// One HTTP/2 connection, on nghttp2, whose streams are gRPC calls.
#include "server/net/transport/grpc/grpc_service.h"

#include <nghttp2/nghttp2.h>

#include <array>
#include <memory>
#include <new>
#include <utility>

#include "server/net/transport/grpc/grpc_call.h"
#include "server/net/transport/socket.h"
#include "wire/stream/byte_queue.h"

namespace gasworks::net {
namespace {

using wire::as_text;

// For a proxy that carries many players, whose ticks read it in bursts.
constexpr std::int32_t kConnectionWindowBytes = 1 << 20;

class GrpcConnection final : public Protocol {
 public:
  GrpcConnection(Socket& socket, std::shared_ptr<const GrpcMethods> methods)
      : http2_(open_session(), nghttp2_session_del), socket_(socket), methods_(std::move(methods)) {
    const std::array settings = {
        nghttp2_settings_entry{NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS, kMaxStreamsPerConnection},
        nghttp2_settings_entry{NGHTTP2_SETTINGS_NO_RFC7540_PRIORITIES, 1}};
    nghttp2_submit_settings(http2_.get(), NGHTTP2_FLAG_NONE, settings.data(), settings.size());
    nghttp2_session_set_local_window_size(http2_.get(), NGHTTP2_FLAG_NONE, 0,
                                          kConnectionWindowBytes);
  }

  void receive(std::string_view bytes) override {
    greeted_ = true;
    if (nghttp2_session_mem_recv(http2_.get(), reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                 bytes.size()) < 0) {
      socket_.cut();
    }
    bound_strangers();
  }

  void produce(std::string& out, std::size_t enough) override {
    // Under TLS there is no way to speak before the client has.
    while (greeted_ && out.size() < enough) {
      const std::uint8_t* frame = nullptr;
      const ssize_t size = nghttp2_session_mem_send(http2_.get(), &frame);
      if (size < 0) socket_.cut();
      if (size <= 0) return;
      out += as_text(frame, static_cast<std::size_t>(size));
    }
  }

  bool finished() const override {
    return (winding_up_ && calls_.empty()) || (nghttp2_session_want_read(http2_.get()) == 0 &&
                                               nghttp2_session_want_write(http2_.get()) == 0);
  }

  void wind_up(InputEnd cause) override {
    for (auto& [id, call] : calls_) call.end_input(cause);
    if (std::exchange(winding_up_, true)) return;
    nghttp2_submit_goaway(
        http2_.get(), NGHTTP2_FLAG_NONE, nghttp2_session_get_last_proc_stream_id(http2_.get()),
        cause == InputEnd::kFlood ? NGHTTP2_ENHANCE_YOUR_CALM : NGHTTP2_NO_ERROR, nullptr, 0);
    socket_.wake();
  }

  void check_time(Clock::time_point now) override {
    for (auto& [id, call] : calls_) call.check_time(now);
    bound_strangers();
    if (!calls_.empty()) return;
    const SocketLimits& limits = socket_.limits();
    if (now - last_call_ > limits.idle) wind_up(InputEnd::kShuttingDown);
    if (now - last_call_ > limits.idle + limits.linger) socket_.cut();
  }

  std::size_t admitted_streams() const override { return admitted_calls_; }

 private:
  static GrpcConnection& self(void* user) { return *static_cast<GrpcConnection*>(user); }

  static GrpcCall* call_of(nghttp2_session* http2, std::int32_t id) {
    return static_cast<GrpcCall*>(nghttp2_session_get_stream_user_data(http2, id));
  }

  static bool is_request(const nghttp2_frame& frame) {
    return frame.hd.type == NGHTTP2_HEADERS && frame.headers.cat == NGHTTP2_HCAT_REQUEST;
  }

  static int on_frame_begun(nghttp2_session* /*http2*/, const nghttp2_frame_hd* /*head*/,
                            void* user) {
    self(user).socket_.count_frame();
    return 0;
  }

  static int on_headers_begun(nghttp2_session* /*http2*/, const nghttp2_frame* frame, void* user) {
    if (is_request(*frame)) self(user).open_call(frame->hd.stream_id);
    return 0;
  }

  static int on_header(nghttp2_session* http2, const nghttp2_frame* frame, const std::uint8_t* name,
                       std::size_t name_size, const std::uint8_t* value, std::size_t value_size,
                       std::uint8_t /*flags*/, void* user) {
    if (GrpcCall* call = call_of(http2, frame->hd.stream_id)) {
      call->on_header(as_text(name, name_size), as_text(value, value_size), *self(user).methods_);
    }
    return 0;
  }

  static int on_data(nghttp2_session* http2, std::uint8_t /*flags*/, std::int32_t id,
                     const std::uint8_t* bytes, std::size_t size, void* /*user*/) {
    if (GrpcCall* call = call_of(http2, id)) call->on_data(as_text(bytes, size));
    return 0;
  }

  static int on_frame_received(nghttp2_session* http2, const nghttp2_frame* frame, void* /*user*/) {
    const bool ends = ends_stream(*frame);
    if (!ends && !is_request(*frame)) return 0;
    if (GrpcCall* call = call_of(http2, frame->hd.stream_id)) {
      if (is_request(*frame)) call->on_headers_ended();
      if (ends) call->end_input(InputEnd::kHungUp);
    }
    return 0;
  }

  // After our status the client's half is of no use, and would keep the stream open.
  static int on_frame_sent(nghttp2_session* http2, const nghttp2_frame* frame, void* /*user*/) {
    const std::int32_t id = frame->hd.stream_id;
    if (ends_stream(*frame) && nghttp2_session_get_stream_remote_close(http2, id) == 0) {
      nghttp2_submit_rst_stream(http2, NGHTTP2_FLAG_NONE, id, NGHTTP2_NO_ERROR);
    }
    return 0;
  }

  static int on_stream_closed(nghttp2_session* http2, std::int32_t id, std::uint32_t /*error*/,
                              void* user) {
    nghttp2_session_set_stream_user_data(http2, id, nullptr);
    if (self(user).calls_.erase(id) > 0) self(user).last_call_ = Clock::now();
    return 0;
  }

  static bool ends_stream(const nghttp2_frame& frame) {
    return (frame.hd.type == NGHTTP2_DATA || frame.hd.type == NGHTTP2_HEADERS) &&
           (frame.hd.flags & NGHTTP2_FLAG_END_STREAM) != 0;
  }

  nghttp2_session* open_session() {
    nghttp2_session_callbacks* callbacks = nullptr;
    nghttp2_option* options = nullptr;
    nghttp2_session* http2 = nullptr;
    if (nghttp2_session_callbacks_new(&callbacks) == 0 && nghttp2_option_new(&options) == 0) {
      nghttp2_session_callbacks_set_on_begin_frame_callback(callbacks, on_frame_begun);
      nghttp2_session_callbacks_set_on_begin_headers_callback(callbacks, on_headers_begun);
      nghttp2_session_callbacks_set_on_header_callback(callbacks, on_header);
      nghttp2_session_callbacks_set_on_data_chunk_recv_callback(callbacks, on_data);
      nghttp2_session_callbacks_set_on_frame_recv_callback(callbacks, on_frame_received);
      nghttp2_session_callbacks_set_on_frame_send_callback(callbacks, on_frame_sent);
      nghttp2_session_callbacks_set_on_stream_close_callback(callbacks, on_stream_closed);
      nghttp2_option_set_no_closed_streams(options, 1);
      nghttp2_session_server_new2(&http2, callbacks, this, options);
    }
    nghttp2_session_callbacks_del(callbacks);
    nghttp2_option_del(options);
    if (http2 == nullptr) throw std::bad_alloc();
    return http2;
  }

  void open_call(std::int32_t id) {
    if (winding_up_ || calls_.size() - admitted_calls_ >= kMaxStrangeStreams) {
      nghttp2_submit_rst_stream(http2_.get(), NGHTTP2_FLAG_NONE, id, NGHTTP2_REFUSED_STREAM);
      return;
    }
    GrpcCall& call =
        calls_.try_emplace(id, socket_, http2_.get(), id, admitted_calls_).first->second;
    nghttp2_session_set_stream_user_data(http2_.get(), id, &call);
  }

  void bound_strangers() {
    if (calls_.size() == admitted_calls_) return;
    std::size_t bytes = 0;
    for (const auto& [id, call] : calls_) bytes += call.admitted() ? 0 : call.held_bytes();
    if (bytes > kMaxStrangeBytes + socket_.limits().message_bytes) socket_.cut();
  }

  std::size_t admitted_calls_ = 0;
  bool greeted_ = false;
  bool winding_up_ = false;
  const std::unique_ptr<nghttp2_session, void (*)(nghttp2_session*)> http2_;
  Socket& socket_;
  const std::shared_ptr<const GrpcMethods> methods_;
  Clock::time_point last_call_ = Clock::now();
  std::map<std::int32_t, GrpcCall> calls_;
};

}  // namespace

Service grpc_service(GrpcMethods methods) {
  return {"h2", [shared = std::make_shared<const GrpcMethods>(std::move(methods))](Socket& socket) {
            return std::make_unique<GrpcConnection>(socket, shared);
          }};
}

}  // namespace gasworks::net
