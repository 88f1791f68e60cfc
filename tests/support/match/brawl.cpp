#include "tests/support/match/brawl.h"

#include <cmath>
#include <string>
#include <utility>

#include "server/content/load.h"
#include "sim/core/aim.h"
#include "sim/core/limits.h"
#include "sim/pack/game.h"
#include "sim/registry.h"

namespace gasworks::test {
namespace {

constexpr std::uint32_t kTicksBetweenShots = 15;

struct DiscardingLink final : match::Link {
  void send(std::string_view /*response*/) override {}
  void close(v1::CloseReason /*reason*/, std::string_view /*message*/) override {}
};

std::shared_ptr<const match::MatchContent> arena_content() {
  static const auto kContent = match::prepare_content(
      content::game_or_throw(content::load_pack("examples/arena", sim::builtin_registry())));
  return kContent;
}

sim::Vec3 position_in(const match::Match& match, std::uint32_t entity) {
  const match::Point at = match.inspect(entity).value_or(match::ActorReport{}).position;
  return {at[0], at[1], at[2]};
}

}  // namespace

Brawl::Brawl(const BrawlOptions& options)
    : match_(arena_content(), {.seed = 1, .max_players = options.players}, *this) {
  for (int i = 0; i < options.players; ++i) {
    v1::Join join;
    join.set_player_id("player " + std::to_string(i));
    join.set_server_aims(true);
    if (options.predicting) join.set_simulation_version(sim::kSimulationVersion);
    const auto connection = match_.join(join, {}, std::make_shared<DiscardingLink>());
    connections_.push_back(connection.value_or(match::ConnectionId{}));
  }
}

// Each closes in on its neighbour in the list, who is on the other team, and circles it.
BrawlTick Brawl::choose_requests() const {
  const std::uint32_t now = match_.current_tick();
  const std::vector<match::PlayerSummary> players = match_.players();
  BrawlTick requests(connections_.size());
  for (std::size_t i = 0; i < players.size(); ++i) {
    const sim::Vec3 way = position_in(match_, players[(i + 1) % players.size()].entity) -
                          position_in(match_, players[i].entity) - sim::Vec3{0, 0, 40};
    const sim::Aim aim = sim::aim_along(way);
    const float weave = std::sin(static_cast<float>(now + 11 * i) / 20);
    const sim::Vec3 move = sim::forward_of(aim) * (glm::length(way) > 600 ? 1.0F : -0.3F) +
                           sim::right_of(aim) * (weave > 0 ? 1.0F : -1.0F);

    requests[i].set_ack_tick(now);
    v1::InputFrame& frame = *requests[i].mutable_input();
    frame.set_tick(now + 1);
    frame.set_move_x(move.x);
    frame.set_move_y(move.y);
    frame.mutable_aim()->set_yaw(aim.yaw + 3 * weave);
    frame.mutable_aim()->set_pitch(aim.pitch + weave);
    if ((now + i) % kTicksBetweenShots != 0) continue;
    frame.add_commands()->mutable_activate()->set_ability(
        match::game_of(match_.content()).find_ability("RifleShot").value);
  }
  return requests;
}

void Brawl::play(const BrawlTick& requests) {
  for (std::size_t i = 0; i < requests.size(); ++i) match_.receive(connections_[i], requests[i]);
  match_.tick();
}

double Brawl::take_bytes_per_player_tick() {
  return static_cast<double>(std::exchange(bytes_, 0)) /
         static_cast<double>(std::exchange(updates_, 0));
}

void Brawl::on_tick(const match::TickCounts& counts) {
  bytes_ += counts.bytes_sent;
  updates_ += counts.updates_sent;
}

}  // namespace gasworks::test
