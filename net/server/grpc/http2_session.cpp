// nghttp2's options, and the settings that a client is told.
#include "net/server/grpc/http2_session.h"

#include <array>
#include <cstdint>
#include <limits>
#include <new>

#include "net/server/grpc/grpc_service.h"

namespace gasworks::net {
namespace {

// Every stream can fill its own window and leave the others theirs. What comes is taken at once,
// so this holds no memory.
constexpr std::int32_t kConnectionWindowBytes =
    kMaxStreamsPerConnection * NGHTTP2_INITIAL_WINDOW_SIZE;

// nghttp2 answers these floods by ending the connection, yet anybody behind a proxy can cause them.
// The connection counts their frames itself. Which limits exist depends on the library's patches
// as much as on its version, so the compiler is asked.
void lift_flood_limits([[maybe_unused]] auto* options) {
  [[maybe_unused]] constexpr auto kNone = std::numeric_limits<std::uint32_t>::max();
  if constexpr (requires { nghttp2_option_set_stream_reset_rate_limit(options, kNone, kNone); }) {
    nghttp2_option_set_stream_reset_rate_limit(options, kNone, kNone);
  }
  if constexpr (requires { nghttp2_option_set_glitch_rate_limit(options, kNone, kNone); }) {
    nghttp2_option_set_glitch_rate_limit(options, kNone, kNone);
  }
  if constexpr (requires { nghttp2_option_set_max_continuations(options, kNone); }) {
    nghttp2_option_set_max_continuations(options, kNone);
  }
}

}  // namespace

Http2Session open_http2_session(void (*set_callbacks)(nghttp2_session_callbacks*), void* user) {
  nghttp2_session_callbacks* callbacks = nullptr;
  nghttp2_option* options = nullptr;
  nghttp2_session* http2 = nullptr;
  if (nghttp2_session_callbacks_new(&callbacks) == 0 && nghttp2_option_new(&options) == 0) {
    set_callbacks(callbacks);
    nghttp2_option_set_no_closed_streams(options, 1);
    // A call checks the few headers that it reads. Over a bad one, such as a false content-length,
    // newer versions of nghttp2 would end the connection.
    nghttp2_option_set_no_http_messaging(options, 1);
    lift_flood_limits(options);
    nghttp2_session_server_new2(&http2, callbacks, user, options);
  }
  nghttp2_session_callbacks_del(callbacks);
  nghttp2_option_del(options);
  if (http2 == nullptr) throw std::bad_alloc();

  // nghttp2 cannot decode past a header of over 64 kB. Told our limit, a proxy refuses it for us.
  const std::array settings = {
      nghttp2_settings_entry{NGHTTP2_SETTINGS_MAX_CONCURRENT_STREAMS, kMaxStreamsPerConnection},
      nghttp2_settings_entry{NGHTTP2_SETTINGS_MAX_HEADER_LIST_SIZE, kMaxCallHeaderBytes},
      nghttp2_settings_entry{NGHTTP2_SETTINGS_NO_RFC7540_PRIORITIES, 1}};
  nghttp2_submit_settings(http2, NGHTTP2_FLAG_NONE, settings.data(), settings.size());
  nghttp2_session_set_local_window_size(http2, NGHTTP2_FLAG_NONE, 0, kConnectionWindowBytes);
  return {http2, nghttp2_session_del};
}

}  // namespace gasworks::net
