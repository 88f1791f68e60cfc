#include "client/cpp/websocket_transport.h"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>
#include <utility>

#include "client/cpp/websocket/url.h"

namespace gasworks::client {
namespace {

namespace asio = boost::asio;
using ErrorCode = boost::system::error_code;
using Socket = asio::ip::tcp::socket;
using TlsSocket = asio::ssl::stream<Socket>;

// Past this, reading waits for the game to catch up.
constexpr std::size_t kMaxWaitingMessages = 256;
// A Welcome holds the pack and the level.
constexpr std::size_t kMaxMessageBytes = std::size_t{256} << 20U;

// One stream. Its handlers keep it alive, so the transport can let go of it at once.
class Stream {
 public:
  virtual ~Stream() = default;
  virtual void start() = 0;
  // Starts whatever reading and writing can go ahead.
  virtual void pump() = 0;
  virtual void abandon() = 0;

  std::deque<std::string> inbox;
  std::deque<std::string> outbox;
  std::optional<std::string> end_cause;
};

template <class Layer>
class LayeredStream final : public Stream,
                            public std::enable_shared_from_this<LayeredStream<Layer>> {
 public:
  template <class... TlsContext>
  LayeredStream(WebSocketUrl url, asio::io_context& io, TlsContext&... tls)
      : url_(std::move(url)), resolver_(io), socket_(io, tls...) {}

  void start() override {
    resolver_.async_resolve(url_.host, url_.port, then([this](const auto& endpoints) {
                              asio::async_connect(tcp(), endpoints,
                                                  then([this](const auto&) { secure(); }));
                            }));
  }

  void pump() override {
    if (!open_ || end_cause) return;
    if (inbox.size() < kMaxWaitingMessages && !std::exchange(reading_, true)) {
      socket_.async_read(buffer_, then([this](std::size_t size) {
                           inbox.emplace_back(static_cast<const char*>(buffer_.data().data()),
                                              size);
                           buffer_.clear();
                           reading_ = false;
                           pump();
                         }));
    }
    if (!outbox.empty() && !std::exchange(writing_, true)) {
      // A failed write ends nothing: the server's reason for closing may still be there to read.
      socket_.async_write(asio::buffer(outbox.front()),
                          [self = this->shared_from_this()](const ErrorCode&, std::size_t) {
                            self->outbox.pop_front();
                            self->writing_ = false;
                            self->pump();
                          });
    }
  }

  void abandon() override {
    end_cause = "";
    resolver_.cancel();
    ErrorCode ignored;
    tcp().close(ignored);
  }

 private:
  Socket& tcp() { return boost::beast::get_lowest_layer(socket_); }

  // A handler that goes on with `next` if all is well.
  template <class Next>
  auto then(Next next) {
    return [self = this->shared_from_this(), next](const ErrorCode& error, const auto&... result) {
      if (self->end_cause) return;
      if (error) {
        self->end_cause = self->url_.authority + ": " + error.message();
      } else {
        next(result...);
      }
    };
  }

  void secure() {
    ErrorCode ignored;
    tcp().set_option(asio::ip::tcp::no_delay(true), ignored);
    if constexpr (std::is_same_v<Layer, TlsSocket>) {
      TlsSocket& tls = socket_.next_layer();
      SSL_set_tlsext_host_name(tls.native_handle(), url_.host.c_str());
      tls.set_verify_mode(asio::ssl::verify_peer);
      tls.set_verify_callback(asio::ssl::host_name_verification(url_.host));
      tls.async_handshake(TlsSocket::client, then([this] { upgrade(); }));
    } else {
      upgrade();
    }
  }

  void upgrade() {
    socket_.binary(true);
    socket_.auto_fragment(false);
    socket_.read_message_max(kMaxMessageBytes);
    socket_.async_handshake(url_.authority, url_.path, then([this] {
                              open_ = true;
                              pump();
                            }));
  }

  WebSocketUrl url_;
  asio::ip::tcp::resolver resolver_;
  boost::beast::websocket::stream<Layer, false> socket_;
  boost::beast::flat_buffer buffer_;
  bool open_ = false;
  bool reading_ = false;
  bool writing_ = false;
};

class WebSocketTransport final : public Transport {
 public:
  explicit WebSocketTransport(WebSocketOptions options) : options_(std::move(options)) {}

  void open() override {
    close();
    const std::optional<WebSocketUrl> url = parse_websocket_url(options_.url);
    if (!url) {
      refusal_ = '"' + options_.url + "\" is not of the form ws://HOST:PORT or wss://HOST:PORT";
    } else if (!url->tls) {
      stream_ = std::make_shared<LayeredStream<Socket>>(*url, io_);
    } else if (const ErrorCode error = load_authorities()) {
      refusal_ = "the root certificates cannot be read: " + error.message();
    } else {
      stream_ = std::make_shared<LayeredStream<TlsSocket>>(*url, io_, *tls_);
    }
    if (stream_) stream_->start();
  }

  void send(std::string_view message) override {
    if (!stream_) return;
    stream_->outbox.emplace_back(message);
    move_bytes();
  }

  Received receive(std::string& bytes) override {
    if (!refusal_.empty()) {
      bytes = std::exchange(refusal_, {});
      return Received::kEnded;
    }
    if (!stream_) return Received::kNothing;
    if (stream_->inbox.empty()) move_bytes();
    if (!stream_->inbox.empty()) {
      bytes = std::move(stream_->inbox.front());
      stream_->inbox.pop_front();
      return Received::kMessage;
    }
    if (!stream_->end_cause) return Received::kNothing;
    bytes = *stream_->end_cause;
    close();
    return Received::kEnded;
  }

  void close() override {
    refusal_.clear();
    if (const auto stream = std::exchange(stream_, nullptr)) stream->abandon();
  }

 private:
  void move_bytes() {
    stream_->pump();
    io_.restart();
    io_.poll();
  }

  ErrorCode load_authorities() {
    ErrorCode error;
    tls_.emplace(asio::ssl::context::tls_client);
    if (options_.root_certificates.empty()) {
      tls_->set_default_verify_paths(error);
    } else {
      tls_->add_certificate_authority(asio::buffer(options_.root_certificates), error);
    }
    return error;
  }

  WebSocketOptions options_;
  std::optional<asio::ssl::context> tls_;
  asio::io_context io_{1};
  std::shared_ptr<Stream> stream_;
  // Why the last `open` could not even start.
  std::string refusal_;
};

}  // namespace

std::unique_ptr<Transport> make_websocket_transport(const WebSocketOptions& options) {
  return std::make_unique<WebSocketTransport>(options);
}

}  // namespace gasworks::client
