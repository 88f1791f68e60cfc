#include "net/client/datagram_connection.h"

#include <array>
#include <utility>

namespace gasworks::net {
namespace {

// However many come that are not the server's, one call ends.
constexpr int kDatagramsPerCall = 256;

}  // namespace

DatagramConnection::DatagramConnection(std::shared_future<Lookup> lookup, ClientSeal seal,
                                       const Poller* poller)
    : lookup_(std::move(lookup)), poller_(poller), seal_(std::move(seal)) {}

void DatagramConnection::open_socket() {
  if (lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  if (!lookup_.get().addresses.empty()) socket_.emplace(lookup_.get().addresses.front(), poller_);
}

void DatagramConnection::send(std::string_view packet) {
  if (!socket_) open_socket();
  if (socket_) seal_.send(packet, [this](std::string_view sealed) { socket_->send(sealed); });
}

bool DatagramConnection::receive(std::string& packet) {
  std::array<char, kMaxDatagramBytes + 1> datagram;
  for (int count = 0; socket_ && count < kDatagramsPerCall; ++count) {
    const std::optional<std::size_t> size = socket_->receive(datagram);
    if (!size) break;
    if (seal_.open({datagram.data(), *size}, packet,
                   [this](std::string_view answer) { socket_->send(answer); }))
      return true;
  }
  return false;
}

}  // namespace gasworks::net
