// Accepts a port's connections, on Boost.Asio.
#include "net/server/listener.h"

#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <stdexcept>
#include <utility>

namespace gasworks::net {
namespace {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;

// Meanwhile newcomers wait in the kernel's backlog.
constexpr std::chrono::milliseconds kAcceptPause{20};
// A shortage is over when it has not been felt for this long.
constexpr std::chrono::seconds kCalm{2};

Tcp::acceptor listen_on(asio::io_context& io, const Address& address) {
  try {
    Tcp::acceptor acceptor(
        io, {asio::ip::make_address(address.host), static_cast<asio::ip::port_type>(address.port)});
    acceptor.non_blocking(true);
    return acceptor;
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error("cannot listen on " + to_string(address) + ": " +
                             error.code().message());
  }
}

bool is_shortage(const ErrorCode& error) {
  return error.category() == boost::system::system_category() &&
         (error.value() == EMFILE || error.value() == ENFILE || error.value() == ENOBUFS ||
          error.value() == ENOMEM);
}

// Every client of ours speaks first, so one that said nothing in the backlog has spent its chance
// there. Otherwise each portful of idle sockets would hold up those behind it for a whole chance.
std::chrono::milliseconds silence_in_backlog([[maybe_unused]] int descriptor) {
#ifdef __linux__
  char byte = 0;
  tcp_info info{};
  socklen_t size = sizeof(info);
  if (::recv(descriptor, &byte, 1, MSG_PEEK) < 0 &&
      ::getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &size) == 0) {
    return std::chrono::milliseconds(info.tcpi_last_data_recv);
  }
#endif
  return {};
}

}  // namespace

Listener::Listener(asio::io_context& io, const Address& address, const PortLimits& limits,
                   PortLog& log, Owner owner)
    : io_(io),
      acceptor_(listen_on(io, address)),
      number_(acceptor_.local_endpoint().port()),
      limits_(limits),
      log_(log),
      owner_(std::move(owner)) {
  await_newcomer();
  sweep();
}

void Listener::run() {
  while (!io_.stopped()) {
    try {
      io_.run();
    } catch (...) {
      log_.exception();
    }
  }
}

void Listener::close() {
  ErrorCode ignored;
  acceptor_.close(ignored);
}

void Listener::set_stranger(int descriptor, bool is_stranger) {
  std::optional<Strangers::iterator>& place = connections_.at(descriptor);
  if (is_stranger && !place) {
    place = strangers_.insert(strangers_.end(), {descriptor, Clock::now()});
  } else if (!is_stranger && place) {
    strangers_.erase(*std::exchange(place, std::nullopt));
  }
}

void Listener::forget(int descriptor) {
  if (!connections_.contains(descriptor)) return;
  set_stranger(descriptor, false);
  connections_.erase(descriptor);
  limits_.descriptors->give_back();
}

void Listener::await_newcomer() {
  if (!acceptor_.is_open()) return;
  acceptor_.async_wait(Tcp::acceptor::wait_read, [this](ErrorCode error) {
    try {
      if (!error && make_room() && accept()) return await_newcomer();
    } catch (...) {
      log_.exception();
    }
    pause();
  });
}

void Listener::pause() {
  pause_timer_.expires_after(kAcceptPause);
  pause_timer_.async_wait([this](ErrorCode /*error*/) { await_newcomer(); });
}

bool Listener::make_room() {
  if (!why_full().empty()) owner_.recount();
  for (std::string cause; !(cause = why_full()).empty();) {
    note_shortage(cause);
    if (!evict_oldest(cause)) return false;
  }
  return true;
}

bool Listener::accept() {
  Tcp::endpoint peer;
  ErrorCode error;
  Tcp::socket socket = acceptor_.accept(peer, error);
  if (is_shortage(error)) {
    const std::string cause = "cannot accept: " + error.message();
    note_shortage(cause);
    return evict_oldest(cause);
  }
  if (!error) socket.set_option(Tcp::no_delay(true), error);
  if (!error) socket.non_blocking(true, error);
  if (error) return error == asio::error::would_block || socket.is_open();

  const int descriptor = socket.release();
  try {
    forget(descriptor);  // The last to have this number has closed, noticed or not.
    connections_.try_emplace(descriptor);
    limits_.descriptors->take();
    set_stranger(descriptor, true);
    strangers_.back().since -= silence_in_backlog(descriptor);
    owner_.take(descriptor, peer);
  } catch (...) {
    log_.exception();
    forget(descriptor);
    ::close(descriptor);
  }
  return true;
}

bool Listener::evict_oldest(const std::string& cause) {
  if (strangers_.empty() || Clock::now() - strangers_.front().since < kStrangersChance) {
    return false;
  }
  const int descriptor = strangers_.front().descriptor;
  set_stranger(descriptor, false);
  if (owner_.evict(descriptor)) {
    note_shortage(cause);
    ++shortage_->evicted;
  }
  return true;
}

void Listener::sweep() {
  sweep_timer_.expires_after(kSweepInterval);
  sweep_timer_.async_wait([this](ErrorCode /*error*/) {
    sweep();
    // The newcomer who needs these descriptors may be at another port.
    if (limits_.descriptors->is_low()) owner_.recount();
    while (limits_.descriptors->is_low()) {
      if (!evict_oldest(descriptors_in_use())) break;
    }
    if (shortage_ && Clock::now() - shortage_->last_felt > kCalm) {
      log_.info("there is room again; " + std::to_string(shortage_->evicted) +
                " strangers were cut to make it");
      shortage_.reset();
    }
  });
}

std::string Listener::why_full() const {
  if (limits_.descriptors->is_empty()) return descriptors_in_use();
  if (strangers_.size() < limits_.strangers) return "";
  return "strangers hold the " + std::to_string(limits_.strangers) +
         " file descriptors that they may";
}

std::string Listener::descriptors_in_use() const {
  return "its share of " + std::to_string(limits_.descriptors->size()) +
         " file descriptors is running out";
}

void Listener::note_shortage(const std::string& cause) {
  if (!shortage_) shortage_ = Shortage{};
  shortage_->last_felt = Clock::now();
  if (shortage_->causes.insert(cause).second) {
    log_.warning(cause + "; newcomers wait while the oldest strangers are cut");
  }
}

}  // namespace gasworks::net
