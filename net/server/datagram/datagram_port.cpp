#include "net/server/datagram/datagram_port.h"

#include <linux/filter.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <cerrno>
#include <stdexcept>

namespace gasworks::net {
namespace {

using Udp = boost::asio::ip::udp;

// A few beats' worth. With more, a flood would keep a long queue before every player's input. The
// kernel gives no more than net.core.rmem_max and wmem_max.
constexpr int kSocketBufferBytes = 1 << 20;

template <class Value>
void set_option(Udp::socket& socket, int level, int name, const Value& value) {
  if (::setsockopt(socket.native_handle(), level, name, &value, sizeof value) == 0) return;
  throw boost::system::system_error(errno, boost::system::system_category());
}

// The program's result is a socket's place in the order of binding. The kernel picks for itself if
// there is none such, and that lane then finds the id unknown.
void steer_by_first_byte(Udp::socket& socket) {
  std::array<sock_filter, 2> program{
      {{BPF_LD | BPF_B | BPF_ABS, 0, 0, 0}, {BPF_RET | BPF_A, 0, 0, 0}}};
  set_option(socket, SOL_SOCKET, SO_ATTACH_REUSEPORT_CBPF,
             sock_fprog{program.size(), program.data()});
}

}  // namespace

DatagramPort::DatagramPort(const Address& address, int lanes, const DatagramLimits& limits)
    : number_(address.port) {
  boost::asio::io_context io;
  try {
    const boost::asio::ip::address host = boost::asio::ip::make_address(address.host);
    for (int index = 0; index < lanes; ++index) {
      const Udp::endpoint endpoint(host, static_cast<boost::asio::ip::port_type>(number_));
      Udp::socket socket(io, endpoint.protocol());
      // The first binds before it offers to share, so that it cannot join another process's.
      if (index > 0) set_option(socket, SOL_SOCKET, SO_REUSEPORT, 1);
      socket.bind(endpoint);
      if (index == 0 && lanes > 1) set_option(socket, SOL_SOCKET, SO_REUSEPORT, 1);
      if (index > 0 && index + 1 == lanes) steer_by_first_byte(socket);
      number_ = socket.local_endpoint().port();

      if (host.is_unspecified()) {
        set_option(socket, host.is_v6() ? IPPROTO_IPV6 : IPPROTO_IP,
                   host.is_v6() ? IPV6_RECVPKTINFO : IP_PKTINFO, 1);
      }
      set_option(socket, SOL_SOCKET, SO_RCVBUF, kSocketBufferBytes);
      set_option(socket, SOL_SOCKET, SO_SNDBUF, kSocketBufferBytes);
      lanes_.push_back(std::make_unique<DatagramLane>(socket.release(), index, limits));
    }
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot listen for UDP on " + to_string(address) + ": " +
                             error.code().message());
  }
}

}  // namespace gasworks::net
