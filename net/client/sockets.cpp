#include "net/client/sockets.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/epoll.h>
#endif

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace gasworks::net {
namespace {

std::string describe_error(int error) { return std::system_category().message(error); }

#ifdef _WIN32
using Handle = SOCKET;
using ByteCount = int;
constexpr int kNoSignal = 0;

void start_sockets() {
  [[maybe_unused]] static const int started = [] {
    // A name's lookup may outlive its client, so an editor must not unload the code.
    HMODULE own = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS,
                       reinterpret_cast<LPCWSTR>(&kNoSignal), &own);
    WSADATA ignored;
    return WSAStartup(MAKEWORD(2, 2), &ignored);
  }();
}
Handle open_socket(int family, int type) {
  const Handle handle = WSASocketW(family, type, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
  u_long on = 1;
  if (handle != INVALID_SOCKET) ioctlsocket(handle, FIONBIO, &on);
  return handle;
}
void close_socket(Handle handle) { closesocket(handle); }
int poll_now(pollfd& one) { return WSAPoll(&one, 1, 0); }
int last_error() { return WSAGetLastError(); }
bool is_under_way() { return last_error() == WSAEWOULDBLOCK; }
// Here gai_strerror has one buffer for all threads.
std::string describe_lookup_error(int error) { return describe_error(error); }
#else
using Handle = int;
using ByteCount = std::size_t;
#ifdef MSG_NOSIGNAL
constexpr int kNoSignal = MSG_NOSIGNAL;
#else
constexpr int kNoSignal = 0;
#endif

void start_sockets() {}
Handle open_socket(int family, int type) {
  const Handle handle = ::socket(family, type, 0);
  if (handle >= 0) ::fcntl(handle, F_SETFD, FD_CLOEXEC);
  if (handle >= 0) ::fcntl(handle, F_SETFL, O_NONBLOCK);
#ifdef SO_NOSIGPIPE
  const int on = 1;
  if (handle >= 0) ::setsockopt(handle, SOL_SOCKET, SO_NOSIGPIPE, &on, sizeof on);
#endif
  return handle;
}
void close_socket(Handle handle) { ::close(handle); }
int poll_now(pollfd& one) { return ::poll(&one, 1, 0); }
int last_error() { return errno; }
bool is_under_way() { return errno == EAGAIN || errno == EINPROGRESS; }
std::string describe_lookup_error(int error) { return gai_strerror(error); }
#endif

sockaddr_storage storage_of(std::string_view address) {
  sockaddr_storage storage{};
  address.copy(reinterpret_cast<char*>(&storage), sizeof storage);
  return storage;
}

}  // namespace

Lookup look_up(const std::string& host, std::uint16_t port, bool numeric_only) {
  start_sockets();
  const addrinfo hints{.ai_flags = AI_NUMERICSERV | (numeric_only ? AI_NUMERICHOST : 0),
                       .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found)) {
    return {.failure = describe_lookup_error(error)};
  }
  Lookup lookup;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    lookup.addresses.emplace_back(reinterpret_cast<const char*>(each->ai_addr), each->ai_addrlen);
  }
  freeaddrinfo(found);
  return lookup;
}

std::string with_port(std::string address, std::uint16_t port) {
  static_assert(offsetof(sockaddr_in, sin_port) == offsetof(sockaddr_in6, sin6_port));
  const std::uint16_t bytes = htons(port);
  return address.replace(offsetof(sockaddr_in, sin_port), sizeof bytes,
                         reinterpret_cast<const char*>(&bytes), sizeof bytes);
}

#ifdef __linux__
Poller::Poller() : descriptor_(epoll_create1(EPOLL_CLOEXEC)) {}

void Poller::watch(std::intptr_t descriptor, Readiness& readiness) const {
  epoll_event interest{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {.ptr = &readiness}};
  if (epoll_ctl(descriptor_, EPOLL_CTL_ADD, static_cast<Handle>(descriptor), &interest) != 0)
    return;
  readiness = {.polled = true, .readable = false, .writable = false};
}

void Poller::poll() const {
  constexpr int kBatch = 1024;
  std::array<epoll_event, kBatch> events;
  for (int count = kBatch; count == kBatch;) {
    count = epoll_wait(descriptor_, events.data(), kBatch, 0);
    for (int i = 0; i < count; ++i) {
      Readiness& socket = *static_cast<Readiness*>(events[i].data.ptr);
      socket.readable |= (events[i].events & EPOLLIN) != 0;
      socket.writable |= (events[i].events & (EPOLLOUT | EPOLLERR)) != 0;
      socket.hung_up |= (events[i].events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0;
    }
  }
}
#else
Poller::Poller() = default;
void Poller::watch(std::intptr_t /*descriptor*/, Readiness& /*readiness*/) const {}
void Poller::poll() const {}
#endif

Poller::~Poller() {
  if (descriptor_ >= 0) close_socket(descriptor_);
}

TcpSocket::TcpSocket(std::string_view address, const Poller* poller) {
  const sockaddr_storage storage = storage_of(address);
  const auto size = static_cast<socklen_t>(address.size());
  const Handle handle = open_socket(storage.ss_family, SOCK_STREAM);
  descriptor_ = static_cast<std::intptr_t>(handle);
  const int on = 1;
  if (descriptor_ < 0 ||
      setsockopt(handle, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on) !=
          0 ||
      (::connect(handle, reinterpret_cast<const sockaddr*>(&storage), size) != 0 &&
       !is_under_way())) {
    end_cause_ = describe_error(last_error());
    return;
  }
  if (poller != nullptr) poller->watch(descriptor_, readiness_);
}

TcpSocket::~TcpSocket() {
  if (descriptor_ >= 0) close_socket(static_cast<Handle>(descriptor_));
}

bool TcpSocket::has_connected() {
  if (connected_ || !readiness_.writable || !end_cause_.empty()) return connected_;
  pollfd one{.fd = static_cast<Handle>(descriptor_), .events = POLLOUT};
  if (poll_now(one) <= 0) return false;
  int error = 0;
  socklen_t size = sizeof error;
  getsockopt(one.fd, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&error), &size);
  connected_ = error == 0;
  if (!connected_) end_cause_ = describe_error(error);
  return connected_;
}

std::size_t TcpSocket::send(std::string_view bytes) {
  if (!readiness_.writable || bytes.empty()) return 0;
  const auto result = ::send(static_cast<Handle>(descriptor_), bytes.data(),
                             static_cast<ByteCount>(bytes.size()), kNoSignal);
  // A failed write ends nothing: the server's reason for closing may still be there to read.
  if (result < 0 && !is_under_way()) return bytes.size();
  const std::size_t sent = result < 0 ? 0 : static_cast<std::size_t>(result);
  if (readiness_.polled && sent < bytes.size()) readiness_.writable = false;
  return sent;
}

std::size_t TcpSocket::receive(std::span<char> room) {
  const auto result =
      ::recv(static_cast<Handle>(descriptor_), room.data(), static_cast<ByteCount>(room.size()), 0);
  if (result == 0) end_cause_ = "the server closed the connection";
  if (result < 0 && !is_under_way()) end_cause_ = describe_error(last_error());
  // A read that leaves room has emptied the socket, which saves the call that would say so.
  if (readiness_.polled && result < std::ssize(room)) readiness_.readable = false;
  return result < 0 ? 0 : static_cast<std::size_t>(result);
}

UdpSocket::UdpSocket(std::string address, const Poller* poller)
    : address_(std::move(address)),
      descriptor_(
          static_cast<std::intptr_t>(open_socket(storage_of(address_).ss_family, SOCK_DGRAM))) {
  if (poller != nullptr && descriptor_ >= 0) poller->watch(descriptor_, readiness_);
}

UdpSocket::~UdpSocket() {
  if (descriptor_ >= 0) close_socket(static_cast<Handle>(descriptor_));
}

void UdpSocket::send(std::string_view datagram) const {
  const sockaddr_storage storage = storage_of(address_);
  ::sendto(static_cast<Handle>(descriptor_), datagram.data(),
           static_cast<ByteCount>(datagram.size()), 0, reinterpret_cast<const sockaddr*>(&storage),
           static_cast<socklen_t>(address_.size()));
}

std::optional<std::size_t> UdpSocket::receive(std::span<char> room) {
  if (!readiness_.readable) return std::nullopt;
  const auto result =
      ::recv(static_cast<Handle>(descriptor_), room.data(), static_cast<ByteCount>(room.size()), 0);
  if (result >= 0) return static_cast<std::size_t>(result);
  if (readiness_.polled && is_under_way()) readiness_.readable = false;
  return std::nullopt;
}

}  // namespace gasworks::net
