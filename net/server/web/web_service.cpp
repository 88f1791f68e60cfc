// One HTTP exchange, parsed by Boost.Beast.
#include "net/server/web/web_service.h"

#include <algorithm>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <memory>
#include <mutex>
#include <utility>

#include "net/core/byte_queue.h"
#include "net/server/socket.h"
#include "net/server/web/origin.h"
#include "net/server/web/websocket.h"

namespace gasworks::net {
namespace {

namespace http = boost::beast::http;
using HttpRequest = http::request<http::empty_body>;

constexpr std::chrono::seconds kRequestTime{10};
constexpr std::uint32_t kMaxHeaderBytes = 16'384;

std::string_view to_view(boost::beast::string_view text) { return {text.data(), text.size()}; }

std::string_view path_of(const HttpRequest& request) {
  const std::string_view target = to_view(request.target());
  return target.substr(0, target.find('?'));
}

bool asks_for_websocket(const HttpRequest& request) {
  return request.method() == http::verb::get &&
         http::token_list(request[http::field::connection]).exists("upgrade") &&
         http::token_list(request[http::field::upgrade]).exists("websocket") &&
         request[http::field::sec_websocket_version] == "13" &&
         !request[http::field::sec_websocket_key].empty();
}

std::string encode_page(const Page& page, bool with_body) {
  const auto status = http::int_to_status(static_cast<unsigned>(page.status));
  return "HTTP/1.1 " + std::to_string(page.status) + " " +
         std::string(to_view(http::obsolete_reason(status))) +
         "\r\nContent-Type: " + page.content_type +
         "\r\nContent-Length: " + std::to_string(page.body.size()) +
         "\r\nX-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n" +
         (with_body ? page.body : "");
}

class HttpExchange final : public Protocol {
 public:
  HttpExchange(Socket& socket, std::shared_ptr<const WebRoutes> routes)
      : socket_(socket), routes_(std::move(routes)) {
    parser_.header_limit(kMaxHeaderBytes);
  }

  void receive(std::string_view bytes) override {
    socket_.count_frame();
    if (asked_) return;
    head_ += bytes;
    boost::system::error_code error;
    head_.erase(0, parser_.put(boost::asio::buffer(head_), error));
    if (error == http::error::need_more) return;
    asked_ = true;
    if (error || !parser_.is_done()) return refuse(400, "This is not an HTTP GET.\n");
    route(parser_.release());
  }

  void produce(std::string& out, std::size_t enough) override {
    const std::string_view bytes = response_->bytes.front(enough);
    out += bytes;
    response_->bytes.pop(bytes.size());
  }

  bool finished() const override { return response_->given; }

  void wind_up(InputEnd /*cause*/) override {
    if (!asked_) socket_.cut();
  }

  void check_time(Clock::time_point now) override {
    if (now - began_ > kRequestTime) socket_.cut();
  }

  std::size_t admitted_streams() const override { return 0; }

 private:
  // A page may come after the exchange has gone.
  struct Response {
    ByteQueue bytes;
    bool given = false;
  };

  void route(HttpRequest request) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      return refuse(405, "Only GET and HEAD are served.\n");
    }
    const auto opener = routes_->websockets.find(path_of(request));
    if (opener == routes_->websockets.end()) return ask_for_page(std::move(request));
    if (!asks_for_websocket(request)) return refuse(426, "This is a WebSocket endpoint.\n");
    if (!is_origin_allowed(to_view(request[http::field::origin]),
                           to_view(request[http::field::host]), routes_->allowed_origins)) {
      return refuse(403, routes_->origin_refusal);
    }
    auto websocket =
        accept_websocket(socket_, to_view(request[http::field::sec_websocket_key]), opener->second);
    websocket->receive(head_);
    socket_.speak(std::move(websocket));
  }

  void refuse(int status, std::string why) {
    response_->bytes.push(encode_page({.status = status, .body = std::move(why)}, true));
    response_->given = true;
  }

  void ask_for_page(HttpRequest request) {
    PageReply reply = [socket = socket_.shared_from_this(), response = response_,
                       with_body = request.method() != http::verb::head](const Page& page) {
      const std::string bytes = encode_page(page, with_body);
      const std::lock_guard lock(*socket);
      response->bytes.push(bytes);
      response->given = true;
      socket->wake();
    };
    socket_.later([routes = routes_, request = std::move(request), reply = std::move(reply)] {
      const std::string_view target = to_view(request.target());
      const std::string_view path = path_of(request);
      routes->page({.path = path,
                    .query = target.substr(std::min(path.size() + 1, target.size())),
                    .host = to_view(request[http::field::host]),
                    .authorization = to_view(request[http::field::authorization])},
                   reply);
    });
  }

  Socket& socket_;
  const std::shared_ptr<const WebRoutes> routes_;
  const Clock::time_point began_ = Clock::now();
  std::string head_;
  http::request_parser<http::empty_body> parser_;
  bool asked_ = false;
  const std::shared_ptr<Response> response_ = std::make_shared<Response>();
};

}  // namespace

Service web_service(WebRoutes routes) {
  return {"http/1.1",
          [shared = std::make_shared<const WebRoutes>(std::move(routes))](Socket& socket) {
            return std::make_unique<HttpExchange>(socket, shared);
          }};
}

}  // namespace gasworks::net
