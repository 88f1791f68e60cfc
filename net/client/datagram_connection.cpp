#include "net/client/datagram_connection.h"

#include <array>
#include <utility>

namespace gasworks::net {
namespace {

// However many come that are not the server's, one call ends.
constexpr int kDatagramsPerCall = 256;

}  // namespace

DatagramConnection::DatagramConnection(std::shared_future<Lookup> lookup,
                                       const Credentials& credentials, const Poller* poller)
    : lookup_(std::move(lookup)),
      poller_(poller),
      connection_id_(credentials.connection_id),
      sealer_(credentials.client_key),
      opener_(credentials.server_key) {}

void DatagramConnection::open_socket() {
  if (lookup_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  if (!lookup_.get().addresses.empty()) socket_.emplace(lookup_.get().addresses.front(), poller_);
}

void DatagramConnection::send(Contents contents, std::string_view payload) {
  if (!socket_) open_socket();
  if (!socket_ || payload.size() > kMaxPayloadBytes) return;
  std::array<char, kMaxDatagramBytes> datagram;
  const std::size_t id_bytes = connection_id_.copy(datagram.data(), kConnectionIdBytes);
  if (!sealer_.seal(contents, payload, datagram.data() + id_bytes)) return;
  socket_->send({datagram.data(), id_bytes + kSealBytes + payload.size()});
}

bool DatagramConnection::receive(std::string& packet) {
  std::array<char, kMaxDatagramBytes + 1> datagram;
  for (int count = 0; socket_ && count < kDatagramsPerCall; ++count) {
    const std::optional<std::size_t> size = socket_->receive(datagram);
    if (!size) break;
    const Opener::Opened opened = opener_.open({datagram.data(), *size}, packet);
    if (opened.drop) continue;
    if (opened.contents == Contents::kPacket) return true;
    send(Contents::kProof, packet);
  }
  return false;
}

}  // namespace gasworks::net
