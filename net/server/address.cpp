// Checks on addresses, made before anything listens.
#include "net/server/address.h"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace gasworks::net {

std::string to_string(const Address& address) {
  const bool is_v6 = address.host.find(':') != std::string::npos;
  return (is_v6 ? "[" + address.host + "]" : address.host) + ":" + std::to_string(address.port);
}

bool is_ip_address(const std::string& host) {
  boost::system::error_code error;
  boost::asio::ip::make_address(host, error);
  return !error;
}

bool is_loopback(const std::string& host) {
  return is_ip_address(host) && boost::asio::ip::make_address(host).is_loopback();
}

std::string why_unavailable(const Address& address) {
  boost::asio::io_context io;
  try {
    const boost::asio::ip::tcp::acceptor probe(
        io, {boost::asio::ip::make_address(address.host),
             static_cast<boost::asio::ip::port_type>(address.port)});
    return "";
  } catch (const boost::system::system_error& error) {
    return error.code().message();
  }
}

}  // namespace gasworks::net
