#include "loadtest/run/net/socket.h"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

namespace gasworks::loadtest {
namespace {

constexpr std::size_t kReadBytes = 65'536;
constexpr std::uint32_t kHungUp = EPOLLRDHUP | EPOLLHUP | EPOLLERR;

std::string describe_errno(int error) { return std::generic_category().message(error); }

}  // namespace

Poller::Poller() : epoll_(epoll_create1(EPOLL_CLOEXEC)), buffer_(kReadBytes) {
  if (epoll_ < 0) throw std::system_error(errno, std::generic_category(), "epoll_create1");
}

Poller::~Poller() { ::close(epoll_); }

void Poller::poll() const {
  constexpr int kBatch = 1024;
  std::array<epoll_event, kBatch> events;
  for (int count = kBatch; count == kBatch;) {
    count = epoll_wait(epoll_, events.data(), kBatch, 0);
    for (int i = 0; i < count; ++i) {
      *static_cast<std::uint32_t*>(events[i].data.ptr) |= events[i].events;
    }
  }
}

Host::Host(Target target, Poller& poller) : target_(std::move(target)), poller_(poller) {
  if (target_.url.tls) tls_.emplace(target_);
}

std::vector<Host::Address> Host::addresses() {
  const std::chrono::seconds kept_for(in_doubt_ ? 1 : 30);
  if (!looked_up_at_ || std::chrono::steady_clock::now() >= *looked_up_at_ + kept_for) look_up();
  if (!addresses_.empty())
    std::rotate(addresses_.begin(), addresses_.begin() + 1, addresses_.end());
  return addresses_;
}

void Host::look_up() {
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  const int error = getaddrinfo(target_.url.host.c_str(), target_.url.port.c_str(), &hints, &found);
  looked_up_at_ = std::chrono::steady_clock::now();
  if (error != 0) {
    lookup_failure_ = gai_strerror(error);
    return;
  }
  in_doubt_ = false;
  addresses_.clear();
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    Address& address = addresses_.emplace_back(Address{.size = each->ai_addrlen});
    std::memcpy(&address.storage, each->ai_addr, each->ai_addrlen);
  }
  freeaddrinfo(found);
}

Socket::Socket(Host& host) : host_(host), untried_(host.addresses()) {
  if (host.tls_) tls_.emplace(*host.tls_, host.target_.url.host);
  connect_to_next(host.lookup_failure_);
}

Socket::~Socket() { close(); }

void Socket::connect_to_next(std::string failure) {
  while (!untried_.empty()) {
    const Host::Address address = untried_.back();
    untried_.pop_back();
    close();
    fd_ = ::socket(address.storage.ss_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const int on = 1;
    epoll_event interest{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {.ptr = &ready_}};
    if (fd_ >= 0 && setsockopt(fd_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0 &&
        (::connect(fd_, reinterpret_cast<const sockaddr*>(&address.storage), address.size) == 0 ||
         errno == EINPROGRESS) &&
        epoll_ctl(host_.poller_.epoll_, EPOLL_CTL_ADD, fd_, &interest) == 0) {
      return;
    }
    failure = describe_errno(errno);
  }
  host_.in_doubt_ = true;
  end(failure);
}

bool Socket::connected() {
  if (connecting_ && ready_ != 0) {
    int error = 0;
    socklen_t size = sizeof error;
    getsockopt(fd_, SOL_SOCKET, SO_ERROR, &error, &size);
    connecting_ = error != 0;
    if (connecting_) connect_to_next(describe_errno(error));
  }
  return !connecting_ && fd_ >= 0;
}

void Socket::flush() {
  if (!connected()) return;
  if (tls_) tls_->encrypt(unencrypted_, unsent_);
  if (unsent_.empty() || (ready_ & EPOLLOUT) == 0) return;
  const ssize_t sent = ::send(fd_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  // A failed write ends nothing: the server's reason for closing may still be there to read.
  if (sent < 0 && errno != EAGAIN) return unsent_.clear();
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
  if (!unsent_.empty()) ready_ &= ~std::uint32_t{EPOLLOUT};
}

bool Socket::read(std::string& into) {
  const std::size_t size_before = into.size();
  std::vector<char>& buffer = host_.poller_.buffer_;
  if (connected() && (ready_ & (EPOLLIN | kHungUp)) != 0) {
    const ssize_t size = ::recv(fd_, buffer.data(), buffer.size(), 0);
    // A read that leaves room has emptied the socket, which saves the call that would say so.
    if (size < std::ssize(buffer)) ready_ &= ~std::uint32_t{EPOLLIN};
    if (size > 0 && tls_) {
      tls_->decrypt({buffer.data(), static_cast<std::size_t>(size)}, into);
      if (!tls_->end_cause().empty()) end(tls_->end_cause());
    } else if (size > 0) {
      into.append(buffer.data(), static_cast<std::size_t>(size));
    } else if (size == 0 || errno != EAGAIN) {
      end(size == 0 ? "the server closed the connection" : describe_errno(errno));
    }
  }
  if (!unsent_.empty() || !unencrypted_.empty()) flush();
  return into.size() > size_before;
}

void Socket::end(std::string_view cause) {
  if (end_cause_.empty()) end_cause_.append(host_.target_.url.authority).append(": ").append(cause);
  close();
}

void Socket::close() {
  if (fd_ >= 0) ::close(std::exchange(fd_, -1));
  ready_ = 0;
}

}  // namespace gasworks::loadtest
