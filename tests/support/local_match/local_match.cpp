#include "tests/support/local_match/local_match.h"

#include <stdexcept>
#include <utility>

#include "content/load.h"
#include "gasworks/v1/game.pb.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/core/time.h"

namespace gasworks::test {

struct LocalMatch::Inbox final : match::Link {
  void send(std::string_view response) override { messages.emplace_back(response); }
  void close(v1::CloseReason reason, std::string_view message) override {
    messages.push_back(match::encode_close(reason, message));
  }

  std::deque<std::string> messages;
};

class LocalMatch::LineTransport final : public client::Transport {
 public:
  LineTransport(LocalMatch& host, Line* line) : host_(host), line_(line ? *line : own_line_) {}

  void open() override {
    close();
    inbox_ = std::make_shared<Inbox>();
    match_ = host_.match_;
  }

  void send(std::string_view message) override {
    if (inbox_) outbox_.emplace_back(message);
    deliver();
  }

  Received receive(std::string& bytes) override {
    if (inbox_ && line_.cut) {
      close();
      bytes = "the line was cut";
      return Received::kEnded;
    }
    deliver();
    if (!inbox_ || line_.stalled || inbox_->messages.empty()) return Received::kNothing;
    bytes = std::move(inbox_->messages.front());
    inbox_->messages.pop_front();
    if (v1::PlayResponse response; line_.on_response && response.ParseFromString(bytes)) {
      line_.on_response(response);
      bytes = response.SerializeAsString();
    }
    return Received::kMessage;
  }

  void close() override {
    if (connection_) match_->disconnect(*connection_);
    connection_.reset();
    inbox_.reset();
    outbox_.clear();
  }

 private:
  void deliver() {
    for (; !line_.stalled && !line_.cut && !outbox_.empty(); outbox_.pop_front()) {
      v1::PlayRequest request;
      if (!request.ParseFromString(outbox_.front())) throw std::logic_error("not a PlayRequest");
      if (line_.on_request) line_.on_request(request);
      if (connection_) {
        match_->receive(*connection_, request);
      } else if (request.has_join()) {
        v1::Join& join = *request.mutable_join();
        if (join.player_id().empty()) join.set_player_id("guest" + std::to_string(++host_.guests_));
        connection_ = match_->join(join, {}, inbox_);
      }
    }
  }

  LocalMatch& host_;
  Line own_line_;
  Line& line_;
  std::shared_ptr<match::Match> match_;
  std::optional<match::ConnectionId> connection_;
  std::shared_ptr<Inbox> inbox_;
  std::deque<std::string> outbox_;
};

LocalMatch::LocalMatch(const std::string& pack, match::MatchOptions options)
    : options_(std::move(options)) {
  restart_with(pack);
}

void LocalMatch::restart_with(const std::string& pack) {
  content_ = match::prepare_content(
      content::game_or_throw(content::load_pack(pack, sim::builtin_registry())));
  start_match();
}

void LocalMatch::start_match() {
  ++options_.seed;
  match_ = std::make_shared<match::Match>(content_, options_, static_cast<match::Observer&>(*this));
  started_at_ = now_;
}

std::unique_ptr<client::Transport> LocalMatch::connect(Line* line) {
  return std::make_unique<LineTransport>(*this, line);
}

void LocalMatch::step() {
  now_ += kStep;
  if (now_ - started_at_ >= sim::time_of(match_->current_tick() + 1, options_.tick_rate)) {
    match_->tick();
  }
  if (match_->ended()) start_match();
}

void LocalMatch::on_activation(std::string_view ability, std::string_view result) {
  ++activations_[std::string(ability).append(" ").append(result)];
}

void LocalMatch::on_target_data(std::string_view ability, std::string_view result,
                                std::chrono::microseconds /*rewind*/) {
  ++target_data_[std::string(ability).append(" ").append(result)];
}

}  // namespace gasworks::test
