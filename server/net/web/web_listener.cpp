// Accepts connections and answers one HTTP request on each. The only source that compiles Beast.
#include "server/net/web/web_listener.h"

#include <algorithm>
#include <atomic>
#include <boost/asio/dispatch.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http.hpp>
#include <optional>
#include <stdexcept>
#include <thread>

#include "server/net/web/origin.h"
#include "server/net/web/websocket_session.h"

namespace gasworks::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;

constexpr std::chrono::seconds kRequestTime{10};
constexpr std::size_t kMaxOpenRequests = 1024;
constexpr std::uint32_t kMaxHeaderBytes = 16'384;
constexpr std::chrono::milliseconds kAcceptRetry{100};

std::string_view to_view(boost::beast::string_view text) { return {text.data(), text.size()}; }

class HttpExchange : public std::enable_shared_from_this<HttpExchange> {
 public:
  HttpExchange(WebStream stream, const WebRoutes& routes, std::atomic<std::size_t>& open)
      : stream_(std::move(stream)),
        deadline_(stream_.get_executor()),
        routes_(routes),
        open_(open) {
    ++open_;
    parser_.header_limit(kMaxHeaderBytes);
  }
  ~HttpExchange() { --open_; }

  void start() {
    deadline_.expires_after(kRequestTime);
    deadline_.async_wait([weak = weak_from_this()](ErrorCode error) {
      if (const auto self = weak.lock(); self && !error && !self->upgraded_) self->stream_.close();
    });
    stream_.handshake([self = shared_from_this()](ErrorCode error) {
      if (!error) self->read();
    });
  }

 private:
  void read() {
    http::async_read(stream_, buffer_, parser_,
                     [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                       if (!error) return self->route(self->parser_.get());
                       self->respond({.status = 400, .body = "This is not an HTTP GET.\n"});
                     });
  }

  void route(const HttpRequest& request) {
    const std::string_view target = to_view(request.target());
    const std::string_view path = target.substr(0, target.find('?'));
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      return respond({.status = 405, .body = "Only GET and HEAD are served.\n"});
    }
    if (routes_.gate == nullptr || path != kPlayPath) {
      return ask_for_page({.path = path,
                           .query = target.substr(std::min(path.size() + 1, target.size())),
                           .host = to_view(request[http::field::host]),
                           .authorization = to_view(request[http::field::authorization])});
    }
    if (!boost::beast::websocket::is_upgrade(request)) {
      return respond({.status = 426, .body = "This is a WebSocket endpoint.\n"});
    }
    if (!is_origin_allowed(to_view(request[http::field::origin]),
                           to_view(request[http::field::host]), routes_.allowed_origins)) {
      return respond({.status = 403, .body = "This origin is not allowed; see --allow-origin.\n"});
    }
    upgraded_ = true;
    const auto session = std::make_shared<WebSocketSession>(*routes_.gate, std::move(stream_));
    session->start(request);
    routes_.gate->enter(session);
  }

  // The deadline keeps the exchange alive, so that a reply may outlast the listener.
  void ask_for_page(const PageRequest& request) {
    deadline_.async_wait([self = shared_from_this()](ErrorCode /*error*/) {});
    routes_.page(request, [weak = weak_from_this()](ops::Page page) {
      const auto self = weak.lock();
      if (!self) return;
      asio::dispatch(self->stream_.get_executor(),
                     [self, page = std::move(page)]() mutable { self->respond(std::move(page)); });
    });
  }

  void respond(ops::Page page) {
    response_.result(static_cast<unsigned>(page.status));
    response_.set(http::field::content_type, page.content_type);
    response_.set("X-Content-Type-Options", "nosniff");
    response_.keep_alive(false);
    response_.content_length(page.body.size());
    if (parser_.get().method() != http::verb::head) response_.body() = std::move(page.body);
    http::async_write(stream_, response_, [self = shared_from_this()](ErrorCode, std::size_t) {
      self->deadline_.cancel();
    });
  }

  WebStream stream_;
  asio::steady_timer deadline_;
  const WebRoutes& routes_;
  std::atomic<std::size_t>& open_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> parser_;
  http::response<http::string_body> response_;
  bool upgraded_ = false;
};

std::optional<asio::ssl::context> make_tls(const std::optional<TlsIdentity>& identity) {
  if (!identity) return std::nullopt;
  asio::ssl::context context(asio::ssl::context::tls_server);
  context.set_options(asio::ssl::context::no_tlsv1 | asio::ssl::context::no_tlsv1_1);
  context.use_certificate_chain(asio::buffer(identity->certificate_chain));
  context.use_private_key(asio::buffer(identity->private_key), asio::ssl::context::pem);
  return context;
}

}  // namespace

class WebListener::Acceptor {
 public:
  Acceptor(const ListenOptions& options, WebRoutes routes)
      : routes_(std::move(routes)),
        tls_(make_tls(options.tls)),
        acceptor_(io_, {asio::ip::make_address(options.address.host),
                        static_cast<asio::ip::port_type>(options.address.port)}),
        port_(acceptor_.local_endpoint().port()) {
    accept();
  }

  ~Acceptor() {
    io_.stop();
    if (thread_.joinable()) thread_.join();
  }

  int port() const { return port_; }

  void run_on_own_thread() {
    thread_ = std::thread([this] { io_.run(); });
  }

  // However fast clients send, the ticks get their turn.
  void poll() {
    const std::size_t sessions = routes_.gate != nullptr ? routes_.gate->session_count() : 0;
    for (std::size_t handlers = 256 + 8 * sessions; handlers > 0 && io_.poll_one() > 0;) --handlers;
  }

 private:
  void accept() {
    acceptor_.async_accept(asio::make_strand(io_), [this](ErrorCode error, Socket socket) {
      if (error) return accept_later();
      if (open_requests_ < kMaxOpenRequests) serve(std::move(socket));
      accept();
    });
  }

  // Out of file descriptors, most likely, so trying again at once would spin.
  void accept_later() {
    retry_.expires_after(kAcceptRetry);
    retry_.async_wait([this](ErrorCode /*error*/) { accept(); });
  }

  void serve(Socket socket) {
    ErrorCode ignored;
    socket.set_option(asio::ip::tcp::no_delay(true), ignored);
    const Strand strand = socket.get_executor();
    const auto exchange = std::make_shared<HttpExchange>(
        WebStream(std::move(socket), tls_ ? &*tls_ : nullptr), routes_, open_requests_);
    asio::post(strand, [exchange] { exchange->start(); });
  }

  // The connections die with the io_context, and use these until then.
  const WebRoutes routes_;
  std::optional<asio::ssl::context> tls_;
  std::atomic<std::size_t> open_requests_ = 0;

  asio::io_context io_;
  asio::ip::tcp::acceptor acceptor_;
  asio::steady_timer retry_{io_};
  const int port_;
  std::thread thread_;
};

WebListener::WebListener(const ListenOptions& options, WebRoutes routes) {
  try {
    acceptor_ = std::make_unique<Acceptor>(options, std::move(routes));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot listen on " + to_string(options.address) + ": " +
                             error.code().message());
  }
}

WebListener::~WebListener() = default;

int WebListener::port() const { return acceptor_->port(); }
void WebListener::run_on_own_thread() { acceptor_->run_on_own_thread(); }
void WebListener::before_ticks() { acceptor_->poll(); }

}  // namespace gasworks::net
