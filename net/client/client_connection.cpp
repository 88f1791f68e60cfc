#include "net/client/client_connection.h"

#include <algorithm>
#include <array>

namespace gasworks::net {
namespace {

// However fast a server sends what is no message, one call reads at most 16 MB.
constexpr std::size_t kBytesPerRead = 16'384;
constexpr int kReadsPerCall = 1024;

std::unique_ptr<ClientProtocol> protocol_for(const Target& target) {
  return target.speaks == Speaks::kGrpc ? call_grpc(target.authority, target.resource, target.tls)
                                        : open_websocket(target.authority, target.resource);
}

}  // namespace

ClientConnection::ClientConnection(Host& host)
    : protocol_(protocol_for(host.target_)),
      host_(host),
      lookup_(host.addresses()),
      first_address_(host.connections_since_lookup_++) {
  if (host.tls_) tls_ = host.tls_->start();
  if (host.target_.tls && !tls_) end(host.tls_ ? kTlsCannotStart : host.fault_);
  connect();
}

void ClientConnection::send(std::string_view message) {
  if (!end_cause_.empty()) return;
  protocol_->send(message);
  flush();
}

bool ClientConnection::receive(std::string& message) {
  for (int reads = 0;; ++reads) {
    if (may_hold_message_ && protocol_->take(message)) return true;
    may_hold_message_ = false;
    if (may_owe_bytes_) flush();
    if (reads == kReadsPerCall || !connected_ || !socket_->may_have_input() || !read())
      return false;
  }
}

std::shared_future<Lookup> ClientConnection::same_host(std::uint16_t port) const {
  Lookup found;
  if (connected_) {
    const std::vector<std::string>& addresses = lookup_.get().addresses;
    found.addresses = {
        with_port(addresses[(first_address_ + addresses_tried_ - 1) % addresses.size()], port)};
  }
  std::promise<Lookup> answer;
  answer.set_value(std::move(found));
  return answer.get_future();
}

bool ClientConnection::connect() {
  while (end_cause_.empty()) {
    if (socket_) {
      connected_ = socket_->has_connected();
      if (socket_->end_cause().empty()) break;
    } else if (lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
      break;
    }
    const auto& [addresses, failure] = lookup_.get();
    if (addresses_tried_ < addresses.size()) {
      const std::size_t next = (first_address_ + addresses_tried_++) % addresses.size();
      socket_.emplace(addresses[next], host_.poller_);
    } else {
      host_.in_doubt_ = true;
      end(socket_ ? socket_->end_cause() : failure);
    }
  }
  return connected_;
}

void ClientConnection::flush() {
  if (!connected_ && !connect()) return;
  // While the socket is full, what comes later waits in the protocol, which bounds its answers.
  if (!unsent_.empty()) unsent_.pop(socket_->send(unsent_.front()));
  if (unsent_.empty()) {
    std::string& bytes = host_.outgoing_;
    bytes.clear();
    if (!tls_ || tls_->has_shaken_hands()) protocol_->produce(bytes);
    if (tls_) tls_->encrypt(bytes);
    const std::size_t sent = socket_->send(bytes);
    if (sent < bytes.size()) unsent_.push(std::string_view(bytes).substr(sent));
  }
  may_owe_bytes_ = may_hold_message_ || !unsent_.empty();
  if (!protocol_->end_cause().empty()) end(protocol_->end_cause());
}

bool ClientConnection::read() {
  thread_local std::array<char, kBytesPerRead> buffer;
  std::string_view bytes(buffer.data(), socket_->receive(buffer));
  if (bytes.empty()) {
    if (!socket_->end_cause().empty()) end(socket_->end_cause());
    return false;
  }
  std::string tls_end;
  if (tls_) {
    std::string& plain = host_.decrypted_;
    plain.clear();
    if (!tls_->decrypt(bytes, plain)) tls_end = tls_->why_ended();
    bytes = plain;
  }
  protocol_->receive(bytes);
  may_hold_message_ = may_owe_bytes_ = true;
  if (!tls_end.empty()) end(protocol_->end_cause().empty() ? tls_end : protocol_->end_cause());
  return true;
}

void ClientConnection::end(std::string_view cause) {
  end_cause_.append(host_.target_.authority).append(": ").append(cause);
  std::ranges::replace_if(
      end_cause_, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
  connected_ = false;
  socket_.reset();
}

}  // namespace gasworks::net
