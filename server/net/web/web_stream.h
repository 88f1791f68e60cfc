// A TCP stream that may be under TLS, as one type, so that Beast is compiled once for both.
// Only web_listener.cpp includes this.
#pragma once

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/strand.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <functional>
#include <memory>
#include <utility>

namespace gasworks::net {

using ErrorCode = boost::system::error_code;
// Several workers poll one io_context, so each connection has a strand.
using Strand = boost::asio::strand<boost::asio::io_context::executor_type>;
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, Strand>;

class WebStream {
 public:
  using executor_type = Strand;

  WebStream(Socket socket, boost::asio::ssl::context* tls)
      : socket_(std::make_unique<Socket>(std::move(socket))),
        tls_(tls != nullptr ? std::make_unique<Tls>(*socket_, *tls) : nullptr) {}

  Strand get_executor() noexcept { return socket_->get_executor(); }

  void handshake(std::function<void(ErrorCode)> done) {
    if (!tls_) return done({});
    tls_->async_handshake(Tls::server, std::move(done));
  }

  void close() {
    ErrorCode ignored;
    socket_->close(ignored);
  }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_->async_read_some(buffers, std::forward<Handler>(handler));
    tls_->async_read_some(first_few<boost::asio::mutable_buffer>(buffers),
                          erase_type(std::forward<Handler>(handler)));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_->async_write_some(buffers, std::forward<Handler>(handler));
    tls_->async_write_some(first_few<boost::asio::const_buffer>(buffers),
                           erase_type(std::forward<Handler>(handler)));
  }

  // Beast finds these two by their names.
  friend void beast_close_socket(WebStream& stream) { stream.close(); }
  template <typename Handler>
  friend void async_teardown(boost::beast::role_type role, WebStream& stream, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, *stream.socket_, std::forward<Handler>(handler));
  }

 private:
  using Tls = boost::asio::ssl::stream<Socket&>;

  template <typename Buffer, typename Buffers>
  static std::array<Buffer, 4> first_few(const Buffers& buffers) {
    std::array<Buffer, 4> few;
    std::size_t count = 0;
    for (auto it = boost::asio::buffer_sequence_begin(buffers);
         it != boost::asio::buffer_sequence_end(buffers) && count < few.size(); ++it) {
      if (const Buffer buffer(*it); buffer.size() > 0) few[count++] = buffer;
    }
    return few;
  }

  // The handler loses its own executor, and runs on the socket's strand like all the others.
  template <typename Handler>
  static std::function<void(ErrorCode, std::size_t)> erase_type(Handler&& handler) {
    return [shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               ErrorCode error, std::size_t bytes) { (*shared)(error, bytes); };
  }

  std::unique_ptr<Socket> socket_;
  std::unique_ptr<Tls> tls_;
};

}  // namespace gasworks::net
