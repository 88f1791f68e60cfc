// A real match whose players are in memory, and whose ticks the test runs.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/load.h"
#include "server/match/match.h"
#include "sim/pack/game.h"
#include "sim/state/actor.h"
#include "wire/delta.h"
#include "wire/messages/game.h"
#include "wire/world_view.h"

namespace gasworks::test {

// duel.yaml. Its teams start at (0, 0), at (500, 0), and behind a wall at (0, 1000).
const content::LoadedPack& duel();

// Each throws for a name that the duel lacks.
std::uint32_t tag_id(std::string_view name);
std::uint32_t ability_id(std::string_view name);
std::uint32_t attribute_id(std::string_view name);

msg::Command activate(std::string_view ability, std::uint64_t key = 0);
msg::Command shoot_at(std::uint32_t entity, std::uint64_t key = 0);
msg::Command press(std::string_view input);

// A client with no logic of its own. It throws on anything that the server should not have sent.
class RigPlayer final : public match::Link {
 public:
  void send(std::string_view response) override;
  void close(msg::CloseReason reason, std::string_view message) override;

  // Reads what has arrived by tick `now`.
  void read(std::uint32_t now);

  std::uint32_t entity() const { return welcome.entity(); }
  const wire::EntityView& sees(const RigPlayer& other) const;
  double sees(const RigPlayer& other, std::string_view attribute) const;
  // For a predicting player.
  sim::Actor slice(const sim::Pack& pack = duel().game->pack()) const;

  // How many ticks an update takes to arrive, which is then the whole round trip.
  std::uint32_t latency = 0;
  bool stalled = false;  // It reads nothing.
  bool acknowledges = true;

  std::optional<match::ConnectionId> connection;
  msg::Welcome welcome;
  wire::WorldView view;
  std::vector<msg::Update> updates;
  // Every event so far, joined.
  msg::Update events;
  std::deque<std::string> in_flight;
  std::size_t update_bytes = 0;
  std::optional<msg::CloseReason> closed;
  std::string close_message;

 private:
  wire::SliceImage slice_;
};

struct RigReports final : match::Observer {
  void on_tick(const match::TickCounts& tick) override;
  void on_activation(std::string_view ability, std::string_view result) override;
  void on_target_data(std::string_view ability, std::string_view result,
                      std::chrono::microseconds rewind) override;
  void on_refused_claim(const match::RefusedClaim& claim) override { refusals.push_back(claim); }
  void on_fault(std::string_view kind, std::string_view message) override;
  void on_left(const match::PlayerSummary& player, match::Departure departure) override;
  void on_kill(const match::Kill& kill) override { kills.push_back(kill); }
  void on_ended(const match::MatchResult& ended) override { results.push_back(ended); }
  void on_cut(store::Cut&& cut, const match::MatchResult* result) override;

  // What the saves make of an empty profile.
  store::PlayerState saved() const;

  match::TickCounts counts;
  std::vector<std::string> activations;  // "Shoot ok"
  std::vector<std::string> target_data;  // "Shoot valid"
  std::vector<std::string> faults;
  std::vector<match::RefusedClaim> refusals;
  std::vector<match::Departure> departures;
  std::vector<match::Kill> kills;
  std::vector<match::MatchResult> results;
  std::vector<store::Cut> cuts;
  // Of those cuts, whatever changes something.
  std::vector<store::PlayerState> saves;
  std::vector<store::Grant> grants;
};

class MatchRig {
 public:
  explicit MatchRig(match::MatchOptions options = {},
                    std::shared_ptr<const sim::Game> game = duel().game);

  RigPlayer& join(const std::string& player_id, const store::Profile& profile = {});
  RigPlayer& join_predicting(const std::string& player_id);
  RigPlayer& join(const msg::Join& join, const store::Profile& profile = {});

  // With the player's latest acknowledgement.
  void send(RigPlayer& player, const msg::InputFrame& frame);
  void send(RigPlayer& player, const msg::Command& command);
  void leave(RigPlayer& player);
  // After each tick, every player reads and acknowledges.
  void run(int ticks = 1);

  match::ActorReport truth(const RigPlayer& player) const;

  RigReports reports;
  match::Match match;

 private:
  std::vector<std::shared_ptr<RigPlayer>> players_;
};

}  // namespace gasworks::test
