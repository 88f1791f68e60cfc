// Checks on addresses and certificates, made before anything listens.
#include "server/net/address.h"

#include <openssl/pem.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <memory>
#include <stdexcept>

namespace gasworks::net {
namespace {

template <typename T>
auto read_pem(const std::string& pem, T* (*read)(BIO*, T**, pem_password_cb*, void*),
              void (*release)(T*)) {
  const std::unique_ptr<BIO, decltype(&BIO_free)> input(
      BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())), BIO_free);
  pem_password_cb* no_password = [](char*, int, int, void*) { return 0; };
  return std::unique_ptr<T, void (*)(T*)>(read(input.get(), nullptr, no_password, nullptr),
                                          release);
}

}  // namespace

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

void check_identity(const TlsIdentity& identity) {
  const auto certificate = read_pem(identity.certificate_chain, PEM_read_bio_X509, X509_free);
  if (!certificate) throw std::invalid_argument("the TLS certificate is not a PEM certificate");
  const auto key = read_pem(identity.private_key, PEM_read_bio_PrivateKey, EVP_PKEY_free);
  if (!key) throw std::invalid_argument("the TLS key is not an unencrypted PEM private key");
  if (X509_check_private_key(certificate.get(), key.get()) != 1) {
    throw std::invalid_argument("the TLS key does not belong to the certificate");
  }
}

}  // namespace gasworks::net
