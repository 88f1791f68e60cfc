#include "tests/fuzz/targets/echo_connection.h"

#include <sys/socket.h>
#include <unistd.h>

#include <mutex>
#include <string>
#include <utility>

#include "net/server/grpc/grpc_service.h"
#include "net/server/web/web_service.h"
#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

// Low enough for a short input to reach.
constexpr net::SocketLimits kEchoLimits{
    .message_bytes = 256, .frames_per_second = 1, .frame_burst = 100};
constexpr std::size_t kLongReplyBytes = 70'000;

}  // namespace

// It only notes a broken promise, as the transport would swallow an exception.
class EchoConnection::Echo final : public net::StreamHandler {
 public:
  Echo(net::Stream& stream, std::size_t& answered) : stream_(stream), answered_(answered) {}

  void on_message(std::string_view message) override {
    if (!listening_) broken_promise = "a message came after the stream's input had ended";
    if (message.size() > kEchoLimits.message_bytes) broken_promise = "a message is over the limit";
    ++answered_;
    stream_.write(message);
    if (message.starts_with('a')) stream_.admit();
    if (message.starts_with('l')) stream_.write(std::string(kLongReplyBytes, 'l'));
    if (message.starts_with('f')) stream_.finish(net::Status::kOk);
    if (message.starts_with('x')) stream_.abort();
    if (message.starts_with('f') || message.starts_with('x')) listening_ = false;
  }

  void on_input_ended(net::InputEnd /*cause*/) override {
    expect_stream();
    listening_ = false;
    stream_.write("goodbye");
    stream_.finish(net::Status::kInvalidArgument);
  }

  void check_time(net::Clock::time_point /*now*/) override {
    expect_stream();
    if (stream_.unwritten_bytes() <= kLongReplyBytes) return;
    listening_ = false;
    stream_.abort();
  }

  void on_gone() override {
    expect_stream();
    listening_ = false;
    gone = true;
  }

  std::string_view broken_promise;
  bool gone = false;

 private:
  void expect_stream() {
    if (gone) broken_promise = "a handler was called after its stream had gone";
  }

  net::Stream& stream_;
  std::size_t& answered_;
  bool listening_ = true;
};

EchoConnection::EchoConnection(Speaks speaks) {
  require(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends_.data()) == 0,
          "no socket pair can be made");
  const net::StreamOpener open = [this](net::Socket&, net::Stream& stream) {
    return streams_.emplace_back(std::make_shared<Echo>(stream, answered_));
  };
  const auto page = [this](const net::PageRequest& request, const net::PageReply& reply) {
    ++answered_;
    reply({.body = std::string(request.path).append(request.query).append(request.authorization)});
  };
  const net::Service service =
      speaks == Speaks::kGrpc ? net::grpc_service({{std::string(kGrpcPath), open}})
                              : net::web_service({.page = page, .websockets = {{"/play", open}}});
  net::SocketOwner& owner = *this;
  socket_ = std::make_shared<net::Socket>(ends_[0], kEchoLimits, nullptr, owner);
  const std::lock_guard lock(*socket_);
  socket_->speak(service.protocol(*socket_));
}

EchoConnection::~EchoConnection() {
  for (const int end : ends_) ::close(end);
}

void EchoConnection::send(std::string_view bytes) {
  ::send(ends_[1], bytes.data(), bytes.size(), MSG_NOSIGNAL);
  serve();
}

void EchoConnection::take_output() {
  static std::array<char, 65'536> discarded;
  while (::recv(ends_[1], discarded.data(), discarded.size(), 0) > 0) serve();
}

void EchoConnection::pass(std::uint64_t milliseconds) {
  passed_ += std::chrono::milliseconds(milliseconds);
  {
    const std::lock_guard lock(*socket_);
    socket_->check_time(net::Clock::now() + passed_);
  }
  serve();
}

void EchoConnection::shut_down() {
  {
    const std::lock_guard lock(*socket_);
    socket_->shut_down();
  }
  serve();
}

void EchoConnection::serve() {
  {
    const std::lock_guard lock(*socket_);
    socket_->read();
  }
  for (const auto& task : std::exchange(tasks_, {})) task();
  const std::lock_guard lock(*socket_);
  socket_->write();
  if (socket_->needs().closed) socket_->close();
}

std::size_t EchoConnection::close() {
  const std::lock_guard lock(*socket_);
  socket_->close();
  require(!threw_, "the connection met an exception");
  for (const auto& stream : streams_) {
    require(stream->broken_promise.empty(), stream->broken_promise);
    require(stream->gone, "a stream outlived its connection");
  }
  return answered_;
}

}  // namespace gasworks::fuzz
