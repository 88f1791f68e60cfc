// An nghttp2 server session, set up so that no one stream can end it or hold up the others.
#pragma once

#include <nghttp2/nghttp2.h>

#include <memory>

namespace gasworks::net {

using Http2Session = std::unique_ptr<nghttp2_session, void (*)(nghttp2_session*)>;

// Its settings are queued. `user` is passed to the callbacks.
Http2Session open_http2_session(void (*set_callbacks)(nghttp2_session_callbacks*), void* user);

}  // namespace gasworks::net
