#include "client/c/own_sockets.h"

#include <utility>

namespace gasworks::client {
namespace {

// Anybody can send to the game's socket. Past this, the oldest are lost, as in a socket's buffer.
constexpr std::size_t kMaxWaitingDatagrams = 1024;
constexpr std::size_t kLargestDatagram = 1500;

}  // namespace

void OwnSockets::open() { start_over(Stream::kAskedFor, GASWORKS_OUTPUT_OPEN); }

void OwnSockets::close() {
  if (stream_ != Stream::kClosed) start_over(Stream::kClosed, GASWORKS_OUTPUT_CLOSE);
}

void OwnSockets::start_over(Stream stream, int32_t output) {
  stream_ = stream;
  inputs_.clear();
  datagrams_.clear();
  outputs_.assign({{output}});
}

void OwnSockets::send(std::string_view message) {
  if (stream_ != Stream::kClosed)
    outputs_.push_back({GASWORKS_OUTPUT_MESSAGE, std::string(message)});
}

Transport::Received OwnSockets::receive(std::string& bytes) {
  if (inputs_.empty()) return Received::kNothing;
  const Received kind = inputs_.front().kind;
  bytes = std::move(inputs_.front().bytes);
  inputs_.pop_front();
  return kind;
}

void OwnSockets::open_datagrams(const DatagramOffer& offer) {
  outputs_.push_back({GASWORKS_OUTPUT_OPEN_DATAGRAMS, offer.host, offer.port});
}

void OwnSockets::send_datagram(std::string_view datagram) {
  outputs_.push_back({GASWORKS_OUTPUT_DATAGRAM, std::string(datagram)});
}

bool OwnSockets::receive_datagram(std::string& datagram) {
  if (datagrams_.empty()) return false;
  datagram = std::move(datagrams_.front());
  datagrams_.pop_front();
  return true;
}

const gasworks_output* OwnSockets::next_output() {
  if (outputs_.empty()) return nullptr;
  handed_out_ = std::move(outputs_.front());
  outputs_.pop_front();
  if (handed_out_.kind == GASWORKS_OUTPUT_OPEN) stream_ = Stream::kOpen;
  shown_ = {handed_out_.bytes.c_str(), static_cast<uint32_t>(handed_out_.bytes.size()),
            handed_out_.kind, handed_out_.port};
  return &shown_;
}

void OwnSockets::feed(Received kind, std::string_view bytes) {
  if (stream_ != Stream::kOpen) return;
  inputs_.push_back({kind, std::string(bytes)});
  if (kind == Received::kEnded) stream_ = Stream::kEnded;
}

void OwnSockets::feed_datagram(std::string_view datagram) {
  if (stream_ != Stream::kOpen || datagram.size() > kLargestDatagram) return;
  if (datagrams_.size() == kMaxWaitingDatagrams) datagrams_.pop_front();
  datagrams_.emplace_back(datagram);
}

}  // namespace gasworks::client
