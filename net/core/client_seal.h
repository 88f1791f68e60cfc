// A client's end of a connection's datagrams, from bytes to bytes.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "net/core/datagram_seal.h"

namespace gasworks::net {

// Each `transmit` is called with a whole datagram to send.
class ClientSeal {
 public:
  // Nothing if a key is not of a key's size.
  static std::optional<ClientSeal> from(std::string_view connection_id, std::string_view client_key,
                                        std::string_view server_key) {
    const std::optional<DatagramKey> ours = datagram_key_from(client_key);
    const std::optional<DatagramKey> theirs = datagram_key_from(server_key);
    if (!ours || !theirs) return std::nullopt;
    return ClientSeal(connection_id, *ours, *theirs);
  }

  ClientSeal(std::string_view connection_id, const DatagramKey& client_key,
             const DatagramKey& server_key)
      : connection_id_(connection_id), sealer_(client_key), opener_(server_key) {}

  // One of more than kMaxPayloadBytes is lost.
  template <class Transmit>
  void send(std::string_view packet, Transmit transmit) {
    send(Contents::kPacket, packet, transmit);
  }

  // Whether the datagram held a packet. It answers one that is the server's challenge.
  template <class Transmit>
  bool open(std::string_view datagram, std::string& packet, Transmit transmit) {
    const Opener::Opened opened = opener_.open(datagram, packet);
    if (opened.drop) return false;
    if (opened.contents == Contents::kProof) send(Contents::kProof, packet, transmit);
    return opened.contents == Contents::kPacket;
  }

 private:
  template <class Transmit>
  void send(Contents contents, std::string_view payload, Transmit& transmit) {
    if (payload.size() > kMaxPayloadBytes) return;
    std::array<char, kMaxDatagramBytes> datagram;
    const std::size_t id_bytes = connection_id_.copy(datagram.data(), kConnectionIdBytes);
    if (sealer_.seal(contents, payload, datagram.data() + id_bytes)) {
      transmit(std::string_view(datagram.data(), id_bytes + kSealBytes + payload.size()));
    }
  }

  std::string connection_id_;
  Sealer sealer_;
  Opener opener_;
};

}  // namespace gasworks::net
