#include "tools/scenario/latency/match_line.h"

#include <deque>
#include <optional>
#include <string>

#include "wire/messages/game.h"

namespace gasworks::scenario {
namespace {

struct Inbox final : match::Link {
  void send(std::string_view response) override { messages.emplace_back(response); }
  void close(msg::CloseReason reason, std::string_view message) override {
    messages.push_back(match::encode_close(reason, message));
  }

  bool offer_datagrams(msg::DatagramOffer& /*offer*/) override { return true; }
  void send_datagram(std::string_view packet) override { datagrams.emplace_back(packet); }

  std::deque<std::string> messages;
  std::deque<std::string> datagrams;
};

class MatchLine final : public client::Transport {
 public:
  explicit MatchLine(match::Match& match) : match_(match) {}

  void open() override {
    close();
    inbox_ = std::make_shared<Inbox>();
  }

  void send(std::string_view message) override {
    if (!inbox_ || !request_.ParseFromString(message)) return;
    if (connection_) {
      match_.receive(*connection_, request_);
    } else if (request_.has_join()) {
      connection_ = match_.join(request_.join(), {}, inbox_);
    }
  }

  Received receive(std::string& bytes) override {
    if (!inbox_ || inbox_->messages.empty()) return Received::kNothing;
    bytes = std::move(inbox_->messages.front());
    inbox_->messages.pop_front();
    return Received::kMessage;
  }

  void close() override {
    if (connection_) match_.disconnect(*connection_);
    connection_.reset();
    inbox_.reset();
  }

  bool has_datagrams() const override { return true; }

  void send_datagram(std::string_view packet) override {
    if (connection_) match_.receive_datagram(*connection_, packet);
  }

  bool receive_datagram(std::string& packet) override {
    if (!inbox_ || inbox_->datagrams.empty()) return false;
    packet = std::move(inbox_->datagrams.front());
    inbox_->datagrams.pop_front();
    return true;
  }

 private:
  match::Match& match_;
  msg::PlayRequest request_;
  std::optional<match::ConnectionId> connection_;
  std::shared_ptr<Inbox> inbox_;
};

}  // namespace

std::unique_ptr<client::Transport> line_to(match::Match& match) {
  return std::make_unique<MatchLine>(match);
}

}  // namespace gasworks::scenario
