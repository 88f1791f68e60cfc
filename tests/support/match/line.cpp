#include "tests/support/match/line.h"

#include <deque>
#include <stdexcept>
#include <string>
#include <utility>

namespace gasworks::test {
namespace {

template <class Message>
void tap(const std::function<void(Message&)>& change, std::string& bytes) {
  if (!change) return;
  Message message;
  if (!message.ParseFromString(bytes)) throw std::logic_error("a message is malformed");
  change(message);
  bytes = message.SerializeAsString();
}

class LineTransport final : public client::Transport {
 public:
  LineTransport(Line& line, Dial dial) : line_(line), dial_(std::move(dial)) {}

  void open() override {
    close();
    stream_ = dial_();
    stream_->open();
  }

  void send(std::string_view message) override {
    if (stream_) held_.emplace_back(message);
    deliver();
  }

  Received receive(std::string& bytes) override {
    if (stream_ && line_.cut) {
      close();
      bytes = "the line was cut";
      return Received::kEnded;
    }
    deliver();
    const Received received =
        stream_ && !line_.stalled ? stream_->receive(bytes) : Received::kNothing;
    if (received != Received::kMessage) return received;
    tap(line_.on_response, bytes);
    bytes += line_.after_responses;
    return received;
  }

  void close() override {
    if (stream_) stream_->close();
    stream_.reset();
    held_.clear();
  }

  bool has_datagrams() const override { return line_.has_datagrams; }
  void open_datagrams(const client::DatagramOffer& offer) override {
    stream_->open_datagrams(offer);
  }

  void send_datagram(std::string_view packet) override {
    if (stream_ && passes(line_.passes_up, packet)) stream_->send_datagram(packet);
  }

  bool receive_datagram(std::string& packet) override {
    while (stream_ && stream_->receive_datagram(packet)) {
      if (passes(line_.passes_down, packet)) return true;
    }
    return false;
  }

 private:
  bool passes(const std::function<bool(std::string_view)>& filter, std::string_view packet) const {
    return filter ? filter(packet) : !line_.stalled && !line_.cut;
  }

  void deliver() {
    for (; !line_.stalled && !line_.cut && !held_.empty(); held_.pop_front()) {
      tap(line_.on_request, held_.front());
      stream_->send(held_.front());
    }
  }

  Line& line_;
  Dial dial_;
  std::unique_ptr<client::Transport> stream_;
  std::deque<std::string> held_;
};

}  // namespace

std::unique_ptr<client::Transport> over_line(Line& line, Dial dial) {
  return std::make_unique<LineTransport>(line, std::move(dial));
}

}  // namespace gasworks::test
