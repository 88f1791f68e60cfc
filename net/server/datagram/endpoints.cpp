#include "net/server/datagram/endpoints.h"

#include <cstring>

namespace gasworks::net {
namespace {

// The answer names the source address alone, and routing picks the interface.
template <class Info, class Index>
void forget_interface(cmsghdr& message, Index Info::*index) {
  Info info{};
  std::memcpy(&info, CMSG_DATA(&message), sizeof info);
  info.*index = 0;
  std::memcpy(CMSG_DATA(&message), &info, sizeof info);
}

}  // namespace

void Endpoints::prepare_to_receive(msghdr& header) {
  remote_size = sizeof remote;
  local_size = local.size();
  prepare_to_send(header);
}

void Endpoints::prepare_to_send(msghdr& header) {
  header.msg_name = &remote;
  header.msg_namelen = remote_size;
  header.msg_control = local.data();
  header.msg_controllen = local_size;
}

void Endpoints::take_received(msghdr& header) {
  remote_size = header.msg_namelen;
  local_size = header.msg_controllen;
  cmsghdr* const message = CMSG_FIRSTHDR(&header);
  if (message == nullptr) return;
  if (message->cmsg_level == IPPROTO_IP) forget_interface(*message, &in_pktinfo::ipi_ifindex);
  if (message->cmsg_level == IPPROTO_IPV6) forget_interface(*message, &in6_pktinfo::ipi6_ifindex);
}

}  // namespace gasworks::net
