#include "tests/server/replay/eventful_match.h"

#include <sstream>
#include <utility>

#include "server/replay/record_reader.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/abilities/input.h"
#include "tests/support/match/match_rig.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::test {
namespace {

// The target data follows by itself, under the key that the server derived.
void shoot_from_an_old_view(MatchRig& rig, RigPlayer& shooter, const RigPlayer& target) {
  rig.send(shooter, activate("Shoot"));
  rig.run();
  const sim::Tick now = rig.match.current_tick();
  msg::InputFrame frame;
  frame.set_view_time_us(sim::time_of(now - 6, rig.match.options().tick_rate).count());
  msg::SendTargetData& claim = *frame.add_commands()->mutable_target_data();
  claim.set_ability(ability_id("Shoot"));
  claim.set_prediction_key(sim::derive_key(now, sim::AbilityId::at(claim.ability()), 0));
  *claim.mutable_data() = shoot_at(target.entity()).activate().target_data();
  rig.send(shooter, frame);
}

void play_eventful_match(MatchRig& rig) {
  msg::Join join;
  join.set_player_id("ana");
  join.set_token("a-secret-token");
  const store::WallTime start = rig.match.options().started_at;
  RigPlayer& ana =
      rig.join(join, {.grants = {.version = 4, .grants = {{"Heal", 2}}},
                      .state = {{{"Gold", 9}},
                                {{"Cooldown.Ultimate", start + std::chrono::seconds(90)}},
                                store::Inventory{{{2, "Rifle", {{"item.Clip", 3}}}}, 2}}});
  RigPlayer& bo = rig.join_predicting("bo");
  RigPlayer& cy = rig.join("cy");
  ana.latency = 4;
  rig.send(ana, activate("Channel"));
  rig.send(bo, press("Input.Spray"));
  rig.send(bo, activate("Fireball"));
  rig.run(kTickOfRewoundHit - 2);
  shoot_from_an_old_view(rig, ana, bo);
  rig.run(29);

  msg::InputFrame walk;
  walk.set_move_y(-1);
  walk.mutable_aim()->set_yaw(100);
  rig.send(bo, walk);
  rig.send(ana, shoot_at(cy.entity()));
  rig.send(ana, activate("Channel"));
  rig.send(bo, activate("Learn"));
  rig.run();
  rig.match.set_grants("bo", {.version = 1});
  rig.match.set_grants("ana", {.version = 5, .grants = {{"Heal", 7}}});
  rig.match.apply_effect("bo", {"Pay", 1, {{"Data.Amount", 3}}});
  rig.match.send_event("cy", "Event.Death", 1);
  rig.match.disconnect(bo.connection.value_or(match::ConnectionId{}));
  cy.stalled = true;
  rig.run(30);

  // No update is sent to a stalled client, so this refusal never reaches its player.
  rig.send(cy, activate("Heal"));
  rig.run();
  rig.join("bo");
  rig.match.kick("cy", msg::CLOSE_REASON_KICKED, "");
  rig.match.announce_draining(std::chrono::seconds(5));
  rig.run(31);
  rig.match.end(msg::END_REASON_SHUTDOWN);
}

}  // namespace

match::MatchOptions eventful_options() {
  return {.id = "../final",
          .seed = 99,
          .started_at = store::WallTime{std::chrono::seconds(1'800'000'000)},
          .limits = {.rewind_slack = std::chrono::milliseconds(7)}};
}

void record_eventful_match(replay::Sink sink) {
  match::MatchOptions options = eventful_options();
  options.recorder = replay::start_recording(
      options, "Yard", replay::encode_pack(duel().sources, duel().game->pack()), std::move(sink));
  MatchRig rig(options);
  play_eventful_match(rig);
}

const std::string& eventful_file() {
  static const std::string kFile = [] {
    std::string file;
    record_eventful_match([&file](const replay::Bytes& bytes) { file += *bytes; });
    return file;
  }();
  return kFile;
}

replay::Playback play_bytes(const std::string& file, const replay::Listeners& listeners) {
  std::istringstream in(file);
  return replay::play(in, sim::builtin_registry(), listeners);
}

std::vector<std::string> refusals_in(const std::string& file) {
  std::vector<std::string> lines;
  const auto note = [&lines](const auto& refused) {
    std::ostringstream line;
    line << refused.player_id << ' ' << refused.tick << ' ' << refused.ability << ' '
         << refused.reason;
    lines.push_back(line.str());
  };
  play_bytes(file, {note, note});
  return lines;
}

std::string rewritten(const std::string& file,
                      const std::function<void(v1::ReplayRecord&)>& change) {
  std::istringstream in(file);
  replay::RecordReader reader(in);
  std::string result = "gasworks replay 1\n";
  for (v1::ReplayRecord record; reader.next(record);) {
    change(record);
    if (record.ByteSizeLong() == 0) continue;
    wire::append_varint(result, record.ByteSizeLong());
    record.AppendToString(&result);
  }
  return result;
}

}  // namespace gasworks::test
