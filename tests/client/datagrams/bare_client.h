// A client with no logic of its own behind the upgrade to datagrams, and thin bots for company.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <vector>

#include "client/cpp/datagrams/upgrade.h"
#include "loadtest/bots/swarm.h"
#include "sim/core/limits.h"
#include "tests/support/match/brawl_content.h"
#include "tests/support/match/local_match.h"
#include "wire/world_view.h"

namespace gasworks::client {

using namespace std::chrono_literals;

class BareClient {
 public:
  BareClient(test::LocalMatch& host, const NetworkConditions& network, bool predicting = false)
      : host_(host) {
    line.has_datagrams = true;
    transport_ =
        dress_transport(host.connect(&line), {.network = network, .clock = host.clock()}, stats);
    msg::PlayRequest request;
    request.mutable_join()->set_player_id("bare");
    request.mutable_join()->set_server_aims(true);
    if (predicting) request.mutable_join()->set_simulation_version(sim::kSimulationVersion);
    transport_->open();
    transport_->send(request.SerializeAsString());
  }

  // Reads what has come, and sends a frame if the match has ticked since the last.
  void update() {
    std::string bytes;
    for (auto kind = transport_->receive(bytes); kind != Transport::Received::kNothing;
         kind = transport_->receive(bytes)) {
      msg::PlayResponse response;
      ASSERT_TRUE(kind == Transport::Received::kMessage && response.ParseFromString(bytes))
          << bytes;
      ASSERT_FALSE(response.has_close()) << response.close().message();
      if (response.has_welcome()) welcome = response.welcome();
      if (!response.has_update()) continue;
      ASSERT_EQ(wire::apply_update(view, response.update(), welcome.content()), std::nullopt);
      ASSERT_EQ(wire::apply_delta(slice, response.update().slice_delta()), std::nullopt);
      updates.push_back(response.update());
      if (on_update) on_update(updates.back());
    }
    const sim::Tick now = host_.match().current_tick();
    if (updates.empty() || std::exchange(sent_at_, now) == now) return;
    msg::PlayRequest request;
    request.set_ack_tick(view.tick);
    request.mutable_input();
    if (on_frame) on_frame(*request.mutable_input());
    transport_->send(request.SerializeAsString());
  }

  test::Line line;
  std::function<void(msg::InputFrame&)> on_frame;
  std::function<void(const msg::Update&)> on_update;

  Stats stats;
  msg::Welcome welcome;
  wire::WorldView view;
  wire::SliceImage slice;
  std::vector<msg::Update> updates;

 private:
  test::LocalMatch& host_;
  std::unique_ptr<Transport> transport_;
  sim::Tick sent_at_ = 0;
};

// They stay on the stream, which costs the test least.
class Company {
 public:
  Company(test::LocalMatch& host, int players, std::uint64_t seed = 1)
      : host_(host),
        swarm_({{.players = players, .predict = false, .datagrams = false, .seed = seed},
                host.clock(),
                [&host](int) { return host.connect(); }}) {}

  void play_with(BareClient& client, Duration length) {
    for (const Duration end = host_.now() + length;
         host_.now() < end && !testing::Test::HasFailure(); host_.step()) {
      swarm_.run();
      client.update();
    }
  }

  loadtest::Swarm& swarm() { return swarm_; }

 private:
  test::LocalMatch& host_;
  loadtest::Swarm swarm_;
};

}  // namespace gasworks::client
