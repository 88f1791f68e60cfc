// A real match with two real SDK clients, of which the first predicts, and all that passes between
// them. Seeds are cut from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "client/cpp/client.h"
#include "server/match/match.h"

namespace gasworks::fuzz {

struct Happening {
  enum class Kind : std::uint8_t { kRequest, kResponse, kAction, kFrame, kTick };

  Kind kind = Kind::kTick;
  std::size_t player = 0;
  // An action, or the microseconds since the last frame.
  std::uint64_t number = 0;
  std::string bytes;
};

class HonestPlay : private match::Observer {
 public:
  static constexpr std::size_t kPlayers = 2;

  // Runs until both have joined, if they can. The players are "p0" and "p1".
  HonestPlay(std::shared_ptr<const match::MatchContent> content, match::MatchOptions options,
             store::Profile profile = {});
  HonestPlay(const HonestPlay&) = delete;
  HonestPlay& operator=(const HonestPlay&) = delete;

  // Each throws if either side refuses what the other sent.
  void act(std::uint64_t action);
  void run(int ticks);
  // Does all that a player can with each of these abilities.
  void try_abilities(std::size_t first, std::size_t count);

  std::size_t ability_count() const { return clients_.front().state().abilities.size(); }
  match::Match& match() { return match_; }
  const std::vector<Happening>& happenings() const { return happenings_; }

 private:
  class Wire;

  store::Profile profile_;
  match::Match match_;
  client::Duration now_{};
  std::vector<Happening> happenings_;
  std::vector<client::Client> clients_;
};

struct HonestSession {
  std::string name;
  std::size_t stock_pack = 0;
  std::vector<Happening> happenings;
};

// Short ones, which between them try every ability of every stock pack.
const std::vector<HonestSession>& honest_sessions();

}  // namespace gasworks::fuzz
