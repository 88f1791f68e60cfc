#include "tests/fuzz/targets/honest_play.h"

#include <deque>
#include <optional>
#include <utility>

#include "sim/core/time.h"
#include "tests/fuzz/targets/actions.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"
#include "wire/messages/game.h"

namespace gasworks::fuzz {
namespace {

constexpr int kTicksToJoin = 4;
constexpr std::size_t kAbilitiesPerSession = 2;

std::vector<HonestSession> play_honest_sessions() {
  std::vector<HonestSession> sessions;
  for (std::size_t pack = 0; pack < stock_packs().size(); ++pack) {
    for (std::size_t first = 0, count = 1; first < count; first += kAbilitiesPerSession) {
      HonestPlay play(stock_packs()[pack].content, {});
      count = play.ability_count();
      play.try_abilities(first, kAbilitiesPerSession);
      if (first == 0) {
        play.match().announce_draining(std::chrono::seconds(1));
        play.match().end(msg::END_REASON_ADMIN);
      }
      play.run(2);
      sessions.push_back(
          {stock_packs()[pack].name + "-" + std::to_string(first), pack, play.happenings()});
    }
  }
  return sessions;
}

}  // namespace

struct Mailbox final : match::Link {
  void send(std::string_view response) override { messages.emplace_back(response); }
  void close(msg::CloseReason reason, std::string_view message) override {
    require(reason != msg::CLOSE_REASON_BAD_REQUEST || messages_read == 0,
            "the server refused the SDK's request: " + std::string(message));
    messages.push_back(match::encode_close(reason, message));
  }

  std::deque<std::string> messages;
  std::size_t messages_read = 0;
};

class HonestPlay::Wire final : public client::Transport {
 public:
  Wire(HonestPlay& play, std::size_t player) : play_(play), player_(player) {}

  void open() override { close(); }

  void send(std::string_view message) override {
    play_.happenings_.push_back({Happening::Kind::kRequest, player_, 0, std::string(message)});
    msg::PlayRequest request;
    require(request.ParseFromString(std::string(message)), "the SDK sent no PlayRequest");
    if (connection_) {
      play_.match_.receive(*connection_, request);
    } else if (request.has_join()) {
      connection_ = play_.match_.join(request.join(), play_.profile_, mailbox_);
    }
  }

  Received receive(std::string& bytes) override {
    if (mailbox_->messages.empty()) return Received::kNothing;
    bytes = std::move(mailbox_->messages.front());
    mailbox_->messages.pop_front();
    ++mailbox_->messages_read;
    play_.happenings_.push_back({Happening::Kind::kResponse, player_, 0, bytes});
    return Received::kMessage;
  }

  void close() override {
    if (connection_) play_.match_.disconnect(*connection_);
    connection_.reset();
    mailbox_ = std::make_shared<Mailbox>();
  }

 private:
  HonestPlay& play_;
  std::size_t player_;
  std::optional<match::ConnectionId> connection_;
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
};

HonestPlay::HonestPlay(std::shared_ptr<const match::MatchContent> content,
                       match::MatchOptions options, store::Profile profile)
    : profile_(std::move(profile)), match_(std::move(content), std::move(options), *this) {
  for (std::size_t player = 0; player < kPlayers; ++player) {
    clients_.emplace_back(std::make_unique<Wire>(*this, player),
                          client::Options{.player_id = "p" + std::to_string(player),
                                          .predict = player == 0,
                                          .clock = [this] { return now_; }});
  }
  run(kTicksToJoin);
  require(clients_[0].status() != client::Status::kPlaying || clients_[0].stats().predicting,
          "the SDK refused the rules of a pack that loads");
}

void HonestPlay::act(std::uint64_t action) {
  for (std::size_t player = 0; player < kPlayers; ++player) {
    happenings_.push_back({Happening::Kind::kAction, player, action});
    perform(clients_[player], action);
  }
}

void HonestPlay::run(int ticks) {
  const client::Duration frame = sim::time_of(1, match_.options().tick_rate);
  for (int tick = 0; tick < ticks; ++tick) {
    now_ += frame;
    for (std::size_t player = 0; player < kPlayers; ++player) {
      clients_[player].update();
      happenings_.push_back(
          {Happening::Kind::kFrame, player, static_cast<std::uint64_t>(frame.count())});
      const client::Closure& closure = clients_[player].closure();
      require(closure.reason != "bad_response", "the SDK refused an update: " + closure.message);
    }
    match_.tick();
    happenings_.push_back({Happening::Kind::kTick});
  }
}

void HonestPlay::try_abilities(std::size_t first, std::size_t count) {
  for (std::size_t ability = first; ability < first + count; ++ability) {
    for (const Verb verb : {Verb::kMove, Verb::kChooseTarget, Verb::kPress, Verb::kActivate}) {
      act(action(verb, ability));
    }
    run(2);
    act(action(Verb::kConfirmTargeting));
    act(action(Verb::kRelease, ability));
    run(2);
  }
  act(action(Verb::kCancelTargeting));
  act(action(Verb::kCancel, first));
  run(1);
}

const std::vector<HonestSession>& honest_sessions() {
  static const std::vector<HonestSession> sessions = play_honest_sessions();
  return sessions;
}

}  // namespace gasworks::fuzz
