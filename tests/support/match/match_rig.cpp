#include "tests/support/match/match_rig.h"

#include <stdexcept>
#include <utility>

#include "server/store/saved_state.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/core/limits.h"
#include "wire/slice.h"

namespace gasworks::test {
namespace {

template <class Id>
std::uint32_t required_id(Id id, std::string_view name) {
  if (!id) throw std::invalid_argument("the duel has no " + std::string(name));
  return id.value;
}

void throw_on(const wire::Problem& problem) {
  if (problem) throw std::runtime_error(*problem);
}

template <class T>
const T& required(const std::optional<T>& value) {
  if (!value) throw std::runtime_error("the player is not in the match");
  return *value;
}

}  // namespace

const content::LoadedPack& duel() {
  static const content::LoadedPack kLoaded =
      content::load_pack("tests/support/match/duel.yaml", sim::builtin_registry());
  content::game_or_throw(kLoaded);
  return kLoaded;
}

std::uint32_t tag_id(std::string_view name) {
  return required_id(duel().game->find_tag(name), name);
}

std::uint32_t ability_id(std::string_view name) {
  return required_id(duel().game->find_ability(name), name);
}

std::uint32_t attribute_id(std::string_view name) {
  return required_id(duel().game->find_attribute(name), name);
}

msg::Command activate(std::string_view ability, std::uint64_t key) {
  msg::Command command;
  command.mutable_activate()->set_ability(ability_id(ability));
  command.mutable_activate()->set_prediction_key(key);
  return command;
}

msg::Command shoot_at(std::uint32_t entity, std::uint64_t key) {
  msg::Command command = activate("Shoot", key);
  command.mutable_activate()->mutable_target_data()->mutable_hits()->add_hits()->set_entity(entity);
  return command;
}

msg::Command press(std::string_view input) {
  msg::Command command;
  command.set_press(tag_id(input));
  return command;
}

void RigPlayer::send(std::string_view response) {
  if (closed) throw std::logic_error("a closed link was written to");
  if (welcome.tick_rate() != 0) {
    in_flight.emplace_back(response);
    update_bytes += response.size();
    return;
  }
  msg::PlayResponse first;
  first.ParseFromString(std::string(response));
  if (!first.has_welcome()) throw std::logic_error("the first response is not a Welcome");
  welcome = first.welcome();
}

void RigPlayer::close(msg::CloseReason reason, std::string_view message) {
  if (closed) throw std::logic_error("a link was closed twice");
  closed = reason;
  close_message = message;
}

void RigPlayer::read(std::uint32_t now) {
  for (; !stalled && !in_flight.empty(); in_flight.pop_front()) {
    if (welcome.spectating() && in_flight.front().empty()) continue;
    msg::PlayResponse response;
    if (!response.ParseFromString(in_flight.front()) || !response.has_update()) {
      throw std::logic_error("a response is not an Update");
    }
    const msg::Update& update = response.update();
    if (update.tick() + latency > now) return;

    throw_on(wire::apply_update(view, update, welcome.content()));
    throw_on(wire::apply_delta(slice_, update.slice_delta()));
    events.mutable_verdicts()->MergeFrom(update.verdicts());
    events.mutable_target_verdicts()->MergeFrom(update.target_verdicts());
    events.mutable_cues()->MergeFrom(update.cues());
    events.mutable_kills()->MergeFrom(update.kills());
    updates.push_back(update);
  }
}

const wire::EntityView& RigPlayer::sees(const RigPlayer& other) const {
  return view.entities.at(other.entity());
}

double RigPlayer::sees(const RigPlayer& other, std::string_view attribute) const {
  return sees(other).attributes.at(attribute_id(attribute));
}

sim::Actor RigPlayer::slice(const sim::Pack& pack) const {
  sim::Actor actor;
  throw_on(wire::decode_slice(slice_, pack, actor));
  return actor;
}

void RigReports::on_tick(const match::TickCounts& tick) {
  counts.updates_withheld += tick.updates_withheld;
  counts.late_frames += tick.late_frames;
  counts.early_frames += tick.early_frames;
  counts.missing_frames += tick.missing_frames;
}

void RigReports::on_activation(std::string_view ability, std::string_view result) {
  activations.push_back(std::string(ability) + " " + std::string(result));
}

void RigReports::on_target_data(std::string_view ability, std::string_view result,
                                std::chrono::microseconds /*rewind*/) {
  target_data.push_back(std::string(ability) + " " + std::string(result));
}

void RigReports::on_fault(std::string_view kind, std::string_view message) {
  faults.push_back(std::string(kind) + ": " + std::string(message));
}

void RigReports::on_left(const match::PlayerSummary& /*player*/, match::Departure departure) {
  departures.push_back(departure);
}

void RigReports::on_cut(store::Cut&& cut, const match::MatchResult* /*result*/) {
  for (const std::vector<store::Share>& group : cut.groups) {
    for (const store::Share& share : group) {
      if (share.changes != store::PlayerState{}) saves.push_back(share.changes);
      for (const store::PlayedGrant& played : share.grants) grants.push_back(played.change.grant);
    }
  }
  cuts.push_back(std::move(cut));
}

store::PlayerState RigReports::saved() const {
  store::PlayerState state;
  for (const store::PlayerState& save : saves) store::merge(state, save, {}, store::WallTime{});
  return state;
}

MatchRig::MatchRig(match::MatchOptions options, std::shared_ptr<const sim::Game> game)
    : match(match::prepare_content(std::move(game)), std::move(options), reports) {}

RigPlayer& MatchRig::join(const std::string& player_id, const store::Profile& profile) {
  msg::Join request;
  request.set_player_id(player_id);
  return join(request, profile);
}

RigPlayer& MatchRig::join_predicting(const std::string& player_id) {
  msg::Join request;
  request.set_player_id(player_id);
  request.set_simulation_version(sim::kSimulationVersion);
  return join(request);
}

RigPlayer& MatchRig::join(const msg::Join& join, const store::Profile& profile) {
  const auto& player = players_.emplace_back(std::make_shared<RigPlayer>());
  player->connection =
      join.spectate().empty() ? match.join(join, profile, player) : match.spectate(join, player);
  return *player;
}

void MatchRig::send(RigPlayer& player, const msg::InputFrame& frame) {
  msg::PlayRequest request;
  if (player.acknowledges) request.set_ack_tick(player.view.tick);
  *request.mutable_input() = frame;
  match.receive(required(player.connection), request);
}

void MatchRig::send(RigPlayer& player, const msg::Command& command) {
  msg::InputFrame frame;
  *frame.add_commands() = command;
  send(player, frame);
}

void MatchRig::leave(RigPlayer& player) {
  msg::PlayRequest request;
  request.mutable_leave();
  match.receive(required(player.connection), request);
}

void MatchRig::run(int ticks) {
  for (int i = 0; i < ticks; ++i) {
    match.tick();
    for (const auto& player : players_) {
      player->read(match.current_tick());
      if (!player->connection || !player->acknowledges) continue;
      msg::PlayRequest request;
      request.set_ack_tick(player->view.tick);
      match.receive(*player->connection, request);
    }
  }
}

match::ActorReport MatchRig::truth(const RigPlayer& player) const {
  return required(match.inspect(player.entity()));
}

}  // namespace gasworks::test
