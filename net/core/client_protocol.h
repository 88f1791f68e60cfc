// A client's end of one stream of messages, as a state machine that does no I/O.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace gasworks::net {

inline constexpr std::size_t kMaxServerMessageBytes = std::size_t{256} << 20U;

class ClientProtocol {
 public:
  ClientProtocol() = default;
  ClientProtocol(const ClientProtocol&) = delete;
  ClientProtocol& operator=(const ClientProtocol&) = delete;
  virtual ~ClientProtocol() = default;

  // Queues a message, even while the stream is still opening.
  virtual void send(std::string_view message) = 0;
  // Appends all that can be sent now. Any of the other calls may give it more.
  virtual void produce(std::string& out) = 0;
  virtual void receive(std::string_view bytes) = 0;
  // Gives the next whole message of those received, also after the stream has ended.
  virtual bool take(std::string& message) = 0;

  // Empty until the stream has ended. It may quote the server.
  const std::string& end_cause() const { return end_cause_; }

 protected:
  // The first cause given is the one that is kept.
  void end(std::string_view cause) {
    if (end_cause_.empty()) end_cause_ = cause;
  }

 private:
  std::string end_cause_;
};

// One call, with a stream each way, on an HTTP/2 connection of its own.
std::unique_ptr<ClientProtocol> call_grpc(std::string_view authority, std::string_view method,
                                          bool over_tls);
// Its messages are binary. `resource` is a path, with any query.
std::unique_ptr<ClientProtocol> open_websocket(std::string_view authority,
                                               std::string_view resource);

}  // namespace gasworks::net
