// Whatever the network does to its packets, a client has what a stream would have given it.
#include <gmock/gmock.h>

#include <random>

#include "server/match/recorder.h"
#include "tests/client/datagrams/bare_client.h"

namespace gasworks::client {
namespace {

// A second match, which is asked all that the first is, as a replay would be. Its players have
// streams that lose nothing.
class Twin final : public match::Recorder {
 public:
  void start(match::MatchOptions options) {
    options.recorder = nullptr;
    rig_ = std::make_unique<test::MatchRig>(options, test::yard_game());
  }

  void on_join(const msg::Join& join, const store::Profile& profile, bool /*stale*/,
               std::optional<match::ConnectionId> /*connection*/) override {
    test::RigPlayer& player = rig_->join(join, profile);
    if (join.player_id() == "bare") bare = &player;
  }

  void on_request(match::ConnectionId connection, const msg::PlayRequest& request) override {
    rig_->match.receive(connection, request);
    if (bare == nullptr || connection != bare->connection) return;
    for (const msg::Command& command : request.input().commands())
      commands.push_back(command.SerializeAsString());
  }

  void on_tick(const sim::MatchState& /*state*/, bool /*is_last*/) override { rig_->match.tick(); }
  void on_disconnect(match::ConnectionId connection) override {
    rig_->match.disconnect(connection);
  }

  void on_grants(std::string_view /*player*/, const store::GrantList& /*grants*/,
                 bool /*stale*/) override {}
  void on_latency(match::ConnectionId /*connection*/, const match::Latency& /*latency*/) override {}
  void on_effect(std::string_view /*player*/, const match::EffectRequest& /*request*/) override {}
  void on_event(std::string_view /*player*/, std::string_view /*tag*/,
                double /*magnitude*/) override {}
  void on_kick(std::string_view /*player*/, msg::CloseReason /*reason*/) override {}
  void on_roll_back(std::span<const store::Checkpoint> /*checkpoints*/) override {}
  void on_draining(std::chrono::milliseconds /*time_left*/) override {}
  void on_end(msg::EndReason /*reason*/) override {}

  std::uint64_t state_hash() const { return rig_->match.state_hash(); }

  test::RigPlayer* bare = nullptr;
  std::vector<std::string> commands;

 private:
  std::unique_ptr<test::MatchRig> rig_;
};

std::string describe(const wire::EntityView& entity, sim::Tick tick) {
  const wire::Pose& pose = entity.pose;
  const double played = (tick - entity.montage_at) / 30.0 * entity.montage.rate();
  return testing::PrintToString(
      std::tuple(entity.appearance.SerializeAsString(),
                 std::array{pose.x, pose.y, pose.z, pose.yaw, pose.pitch}, entity.attributes,
                 entity.tags, entity.cues, entity.item, entity.fields.crouched,
                 entity.montage.has_montage(), entity.montage.montage(),
                 entity.montage.has_montage()
                     ? std::lround((entity.montage.position_seconds() + played) * 7 + 0.123)
                     : 0));
}

std::map<std::uint32_t, std::string> entities_of(const wire::WorldView& view) {
  std::map<std::uint32_t, std::string> entities;
  for (const auto& [id, entity] : view.entities) entities[id] = describe(entity, view.tick);
  return entities;
}

std::string own_state_of(const wire::WorldView& view) {
  wire::OwnState state;
  wire::read_own_state(view.own, state);
  std::string bytes;
  wire::write_own_change(wire::ProtoWriter(bytes), {}, state);
  return bytes;
}

std::string scoreboard_of(const wire::WorldView& view) {
  std::string text = testing::PrintToString(view.team_scores);
  for (const auto& [id, player] : view.players) text += player.SerializeAsString() + "\n";
  return text;
}

// Each with the tick at which it happened.
template <class Events>
std::vector<std::string> dated(std::span<const msg::Update> updates,
                               const Events& (msg::Update::*events)() const) {
  std::vector<std::string> lines;
  for (const msg::Update& update : updates) {
    for (auto event : (update.*events)()) {
      if constexpr (requires { event.age_ticks(); })
        event.set_age_ticks(update.tick() - event.age_ticks());
      lines.push_back(event.SerializeAsString());
    }
  }
  return lines;
}

struct TwinnedMatch : test::LocalMatch {
  TwinnedMatch(const match::MatchOptions& options, Twin& twin)
      : LocalMatch(test::yard_game(), options) {
    twin.start(match().options());
  }
};

class AnyNetwork : public testing::TestWithParam<unsigned> {
 protected:
  unsigned below(unsigned limit) { return random_() % limit; }
  bool is_rationed() const { return GetParam() % 4 == 0; }

  match::MatchOptions match_options() {
    match::MatchOptions options{.id = "any", .seed = GetParam(), .recorder = twin_};
    if (is_rationed()) options.limits.datagram_bytes_per_second = 6000;
    if (GetParam() % 5 == 0) match::set_send_rate(options.limits, 20, options.tick_rate);
    return options;
  }

  NetworkConditions network() {
    return {.latency = 1ms * below(300),
            .jitter = 1ms * below(60),
            .seed = GetParam(),
            .loss = below(15) / 100.0,
            .loss_burst = 1.0 + below(4),
            .reordering = below(40) / 100.0,
            .duplication = below(40) / 100.0};
  }

  void play_at_random(msg::InputFrame& frame) {
    if (below(20) == 0)
      heading_ = {static_cast<float>(below(3)) - 1, static_cast<float>(below(3)) - 1};
    frame.set_move_x(heading_.x);
    frame.set_move_y(heading_.y);
    frame.mutable_aim()->set_yaw(static_cast<float>(below(360)));
    while (below(4) == 0) {
      msg::Activate& activation = *frame.add_commands()->mutable_activate();
      activation.set_ability(below(client_.welcome.content().abilities_size()));
      activation.set_prediction_key(sent_.size() + 1);
      sent_.push_back(frame.commands(frame.commands_size() - 1).SerializeAsString());
    }
  }

  void expect_the_streams_world(const msg::Update& update) {
    test::RigPlayer& stream = *twin_->bare;
    stream.read(update.tick());
    SCOPED_TRACE(update.tick());
    ASSERT_EQ(stream.view.tick, update.tick());
    for (; applied_ < stream.updates.size(); ++applied_) {
      ASSERT_EQ(wire::apply_delta(slice_, stream.updates[applied_].slice_delta()), std::nullopt);
    }
    ASSERT_EQ(client_.slice.bytes, slice_.bytes);
    ASSERT_EQ(own_state_of(client_.view), own_state_of(stream.view));
    if (!update.events_pending()) {
      ASSERT_EQ(scoreboard_of(client_.view), scoreboard_of(stream.view));
    }
    if (update.entities_pending()) return;
    ASSERT_EQ(entities_of(client_.view), entities_of(stream.view));
    ++comparisons_;
  }

  std::mt19937 random_{GetParam()};
  std::shared_ptr<Twin> twin_ = std::make_shared<Twin>();
  TwinnedMatch host_{match_options(), *twin_};
  Company company_{host_, 7, GetParam()};
  BareClient client_{host_, network(), GetParam() % 3 == 0};

  sim::Vec2 heading_{};
  std::vector<std::string> sent_;
  wire::SliceImage slice_;
  std::size_t applied_ = 0;
  int comparisons_ = 0;
};

INSTANTIATE_TEST_SUITE_P(, AnyNetwork,
                         testing::Range(1U, std::getenv("GASWORKS_TEST_MORE_SEEDS") != nullptr
                                                ? 301U
                                                : 13U));

TEST_P(AnyNetwork, TheWorldAndItsEventsAreTheStreamsAndEachCommandRunsOnce) {
  client_.on_frame = [this](msg::InputFrame& frame) { play_at_random(frame); };
  client_.on_update = [this](const msg::Update& update) { expect_the_streams_world(update); };
  // On top of the network's own faults, each way has spells of heavy loss, and outages.
  for (int spell = 0; spell < 12; ++spell) {
    for (auto* way : {&client_.line.passes_up, &client_.line.passes_down}) {
      *way = [this, percent = std::array{0U, 0U, 0U, 30U, 60U, 100U}[below(6)]](std::string_view) {
        return below(100) >= percent;
      };
    }
    company_.play_with(client_, 1ms * (200 + below(1600)));
  }
  client_.on_frame = nullptr;
  client_.line.passes_up = client_.line.passes_down = nullptr;
  company_.swarm().leave();
  for (int seconds = 0; seconds < 2 || (seconds < 30 && twin_->commands.size() < sent_.size());
       ++seconds) {
    company_.play_with(client_, 1s);
  }
  for (int steps = 0; steps < 2000 && client_.updates.back().events_pending(); ++steps) {
    company_.play_with(client_, test::LocalMatch::kStep);
  }
  ASSERT_FALSE(HasFailure());
  ASSERT_FALSE(client_.updates.back().events_pending());

  EXPECT_EQ(twin_->commands, sent_);
  EXPECT_EQ(twin_->state_hash(), host_.match().state_hash());
  const std::span<const msg::Update> ours = client_.updates;
  const std::span<const msg::Update> streams = twin_->bare->updates;
  EXPECT_EQ(dated(ours, &msg::Update::verdicts), dated(streams, &msg::Update::verdicts));
  EXPECT_EQ(dated(ours, &msg::Update::target_verdicts),
            dated(streams, &msg::Update::target_verdicts));
  EXPECT_EQ(dated(ours, &msg::Update::kills), dated(streams, &msg::Update::kills));

  const std::vector<std::string> cues = dated(ours, &msg::Update::cues);
  const std::vector<std::string> all_cues = dated(streams, &msg::Update::cues);
  if (is_rationed()) {
    auto next = all_cues.begin();
    for (const std::string& cue : cues) {
      next = std::find(next, all_cues.end(), cue);
      ASSERT_NE(next++, all_cues.end()) << "out of order, or told twice: " << cue;
    }
  } else {
    EXPECT_EQ(cues, all_cues);
  }
  EXPECT_GT(comparisons_, 20);
  EXPECT_GT(cues.size(), 20U);
  EXPECT_GT(sent_.size(), 20U);
}

}  // namespace

}  // namespace gasworks::client
