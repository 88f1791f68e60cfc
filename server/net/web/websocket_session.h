// One player's WebSocket: each binary message is a PlayRequest or a PlayResponse.
// Only web_listener.cpp includes this.
#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <memory>
#include <string>
#include <utility>

#include "server/net/session.h"
#include "server/net/web/web_stream.h"

namespace gasworks::net {

using HttpRequest = boost::beast::http::request<boost::beast::http::empty_body>;

// Its own members belong to the socket's strand.
class WebSocketSession final : public Session {
 public:
  WebSocketSession(Gate& gate, WebStream stream) : Session(gate), socket_(std::move(stream)) {
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(4 * gate.limits().message_bytes);
    socket_.control_callback([this](auto /*kind*/, auto /*payload*/) { count_control_frame(); });
  }

  void start(const HttpRequest& upgrade) {
    socket_.async_accept(upgrade, [self = self()](ErrorCode error) {
      if (error) return self->on_input_ended();
      self->writing_ = false;
      self->read();
      self->write_next();
    });
  }

  void flush(const lobby::Beat& /*beat*/) override {
    boost::asio::post(socket_.get_executor(), [self = self()] { self->write_next(); });
  }

 private:
  std::shared_ptr<WebSocketSession> self() {
    return std::static_pointer_cast<WebSocketSession>(shared_from_this());
  }

  void abort() override {
    boost::asio::post(socket_.get_executor(),
                      [self = self()] { self->socket_.next_layer().close(); });
  }

  void read() {
    incoming_.clear();
    socket_.async_read(incoming_, [self = self()](ErrorCode error, std::size_t /*bytes*/) {
      self->on_read(error);
    });
  }

  void on_read(ErrorCode error) {
    if (error == boost::beast::websocket::error::message_too_big) return refuse_oversized();
    if (error) return on_input_ended();
    if (socket_.got_text()) return refuse_text();
    if (deliver({static_cast<const char*>(incoming_.data().data()), incoming_.size()})) read();
  }

  void write_next() {
    if (writing_) return;
    Output output = take_output();
    if (output.finished) {
      writing_ = true;
      socket_.async_close(boost::beast::websocket::close_code::normal,
                          [self = self()](ErrorCode /*error*/) {});
    } else if (output.message) {
      writing_ = true;
      outgoing_ = std::move(*output.message);
      socket_.async_write(boost::asio::buffer(outgoing_),
                          [self = self()](ErrorCode error, std::size_t /*bytes*/) {
                            if (error) return self->on_input_ended();
                            self->writing_ = false;
                            self->write_next();
                          });
    }
  }

  boost::beast::websocket::stream<WebStream, /*deflateSupported=*/false> socket_;
  boost::beast::flat_buffer incoming_;
  std::string outgoing_;
  bool writing_ = true;  // Until the upgrade has been answered.
};

}  // namespace gasworks::net
