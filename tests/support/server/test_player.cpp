// A thin client for tests.
#include "tests/support/server/test_player.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gasworks::test {
namespace {

template <typename Names>
std::uint32_t position_of(const Names& names, const std::string& name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) throw std::runtime_error("the pack has no " + name);
  return static_cast<std::uint32_t>(found - names.begin());
}

template <typename List>
auto result_for(std::uint64_t key, const std::vector<msg::Update>& updates,
                const List& (msg::Update::*verdicts)() const) {
  std::optional<decltype(std::declval<List>()[0].result())> result;
  for (const msg::Update& update : updates) {
    for (const auto& verdict : (update.*verdicts)()) {
      if (verdict.prediction_key() == key) result = verdict.result();
    }
  }
  return result;
}

}  // namespace

TestPlayer::TestPlayer(const TestServer& server, Transport transport)
    : stream_(open_stream(server, transport)) {}

TestPlayer::TestPlayer(const TestServer& server, const JoinAs& as, Transport transport)
    : TestPlayer(server, transport) {
  send_join(as);
  wait_until([this] { return !updates_.empty(); });
}

void TestPlayer::send_join(const JoinAs& as) {
  msg::PlayRequest request;
  msg::Join& join = *request.mutable_join();
  join.set_player_id(as.player);
  join.set_team(as.team);
  join.set_match_id(as.match);
  join.set_token(as.token);
  join.set_pawn(as.pawn);
  join.set_spectate(as.spectate);
  send(request);
}

bool TestPlayer::send(msg::PlayRequest request) {
  if (!updates_.empty()) request.set_ack_tick(updates_.back().tick());
  return send_bytes(request.SerializeAsString());
}

void TestPlayer::leave() {
  msg::PlayRequest request;
  request.mutable_leave();
  send(request);
  wait_for_close();
}

std::uint64_t TestPlayer::activate(const std::string& ability) {
  msg::PlayRequest request;
  request.mutable_input()->add_commands();
  return send_activation(ability, std::move(request));
}

std::uint64_t TestPlayer::shoot(const std::string& ability, std::uint32_t entity, float yaw) {
  msg::PlayRequest request;
  request.mutable_input()->mutable_aim()->set_yaw(yaw);
  // A view of the future is held to now, so no delay on a busy machine can make the claim too old.
  request.mutable_input()->set_view_time_us(std::int64_t{3600} * 1'000'000);
  msg::Activate& activation = *request.mutable_input()->add_commands()->mutable_activate();
  activation.mutable_target_data()->mutable_hits()->add_hits()->set_entity(entity);
  return send_activation(ability, std::move(request));
}

std::uint64_t TestPlayer::send_activation(const std::string& ability, msg::PlayRequest request) {
  msg::Activate& activation =
      *request.mutable_input()->mutable_commands()->begin()->mutable_activate();
  activation.set_ability(ability_id(ability));
  activation.set_prediction_key(++last_key_);
  send(std::move(request));
  return last_key_;
}

bool TestPlayer::read_one() {
  const std::optional<std::string> bytes = stream_->read();
  if (!bytes) return false;
  msg::PlayResponse response;
  if (!response.ParseFromString(*bytes)) throw std::runtime_error("the server sent garbage");
  if (response.has_welcome()) welcome_ = response.welcome();
  if (response.has_close()) close_ = response.close();
  if (response.has_update()) {
    updates_.push_back(response.update());
    send({});
  }
  return true;
}

void TestPlayer::wait_until(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (close_) throw std::runtime_error("the server closed the stream: " + close_->message());
    if (!read_one()) throw std::runtime_error("the stream ended without a Close");
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("waited in vain");
  }
}

void TestPlayer::catch_up() { verdict(activate("Wave")); }

msg::ActivationResult TestPlayer::verdict(std::uint64_t key) {
  const auto find = [&] { return result_for(key, updates_, &msg::Update::verdicts); };
  wait_until([&] { return find().has_value(); });
  return find().value();
}

msg::TargetResult TestPlayer::target_verdict(std::uint64_t key) {
  const auto find = [&] { return result_for(key, updates_, &msg::Update::target_verdicts); };
  wait_until([&] { return find().has_value(); });
  return find().value();
}

msg::Close TestPlayer::wait_for_close() {
  wait_until([this] { return close_.has_value(); });
  return close_.value();
}

std::uint32_t TestPlayer::ability_id(const std::string& name) const {
  return position_of(welcome_.content().abilities(), name);
}

bool TestPlayer::has_ability(const std::string& name) const {
  const std::uint32_t id = ability_id(name);
  bool granted = false;
  for (const msg::Update& update : updates_) {
    for (const std::uint32_t removed : update.own().removed_abilities()) granted &= removed != id;
    for (const msg::AbilitySpec& spec : update.own().abilities()) granted |= spec.ability() == id;
  }
  return granted;
}

std::optional<double> TestPlayer::attribute(std::uint32_t entity, const std::string& name) const {
  const std::uint32_t id = position_of(welcome_.content().attributes(), name);
  std::optional<double> value;
  const auto look_in = [&](const auto& attributes) {
    for (const auto& each : attributes) {
      if (each.attribute() == id)
        value = each.has_exact_value() ? each.exact_value() : each.value();
    }
  };
  for (const msg::Update& update : updates_) {
    for (const msg::Entity& change : update.entities()) {
      if (change.id() == entity) look_in(change.attributes());
    }
    if (entity == welcome_.entity()) look_in(update.own().attributes());
  }
  return value;
}

msg::Close refusal_of(const TestServer& server, const JoinAs& as, Transport transport) {
  TestPlayer player(server, transport);
  player.send_join(as);
  return player.wait_for_close();
}

}  // namespace gasworks::test
