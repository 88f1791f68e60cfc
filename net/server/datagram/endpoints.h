// The two ends of a datagram, as the kernel's messages carry them.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <cstddef>
#include <string_view>

namespace gasworks::net {

// A server with several addresses must answer from the one that was written to, or the client's NAT
// drops the answer.
struct Endpoints {
  sockaddr_in6 remote{};  // It has room for IPv4's.
  socklen_t remote_size = 0;
  // An IP_PKTINFO or IPV6_PKTINFO message.
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> local{};
  std::size_t local_size = 0;

  std::string_view remote_bytes() const {
    return {reinterpret_cast<const char*>(&remote), remote_size};
  }

  // Points `header` at these, to be filled in or to be sent to.
  void prepare_to_receive(msghdr& header);
  void prepare_to_send(msghdr& header);
  // Takes what the kernel has filled in.
  void take_received(msghdr& header);
};

}  // namespace gasworks::net
