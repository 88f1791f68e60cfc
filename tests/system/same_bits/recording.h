// A match that any platform can play again: a Content, and then the frames of each tick in turn, as
// the fields of one message.
#pragma once

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"
#include "sim/rules/world/world.h"
#include "wire/codec/hash.h"
#include "wire/content.h"
#include "wire/input.h"
#include "wire/match_state.h"
#include "wire/messages/game.h"

namespace gasworks::test {

inline constexpr int kContentField = 1;
inline constexpr int kTickField = 2;
// Within a tick, one for each player.
inline constexpr int kFrameField = 1;
inline constexpr std::size_t kPlayers = 10;

inline void require(const sim::Problem& problem) {
  if (!problem) return;
  std::fprintf(stderr, "%s\n", problem->c_str());
  std::exit(EXIT_FAILURE);
}

inline std::string read_standard_input() {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
#endif
  std::string bytes;
  std::array<char, 4096> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), stdin))
    bytes.append(block.data(), size);
  return bytes;
}

inline wire::DecodedContent content_of(std::string_view recording) {
  msg::Content message;
  if (!message.ParseFromString(wire::find_field(recording, kContentField).value_or("\xFF")))
    require("the input is not a recording");
  wire::DecodedContent content;
  require(wire::decode_content(message, sim::builtin_registry(), content));
  return content;
}

// The authority's side, with a hash of every state and of how many events there were.
class RecordedMatch {
 public:
  explicit RecordedMatch(const wire::DecodedContent& content)
      : sim_(content.game, {.level = content.level, .seed = 21}) {
    const std::vector<sim::PawnId> pawns = playable_pawns();
    for (std::size_t i = 0; i < kPlayers; ++i) {
      sim::SpawnRequest request{pawns[i % pawns.size()], sim::choose_team(sim_),
                                sim::Control::kClient};
      if (const sim::SpawnPoint* spawn = sim::choose_spawn(sim_, request.team))
        request.position = spawn->at;
      sim::Actor& player = *sim::spawn_actor(sim_, request);
      player.server_aims = true;
      players_[i] = player.id;
    }
    sim::settle(sim_);
  }

  void play_tick(std::string_view frames) {
    std::vector<sim::InputFrame> inputs;
    for (wire::ProtoReader field(frames); field.next() && inputs.size() < kPlayers;) {
      wire::DecodedFrame& frame = decoded_[inputs.size()];
      msg::InputFrame message;
      if (!message.ParseFromString(field.bytes())) require("a frame is malformed");
      require(wire::decode_frame(message, sim_.game(), 16, frame));
      inputs.push_back({players_[inputs.size()], frame.tick, frame.move,
                        frame.aim.value_or(sim::Aim{}), frame.view_time, frame.commands});
    }
    sim_.clear_reports();
    sim::run_tick(sim_, inputs);
    hash_ = wire::hash_bytes({}, hash_ + wire::hash_state(sim_.state) + sim_.events.size());
    depletions_ += std::ranges::count_if(sim_.events, [](const sim::Event& event) {
      return std::holds_alternative<sim::AttributeDepleted>(event.what);
    });
  }

  const sim::Simulation& sim() const { return sim_; }
  const sim::Actor& player(std::size_t index) const { return *sim_.find(players_[index]); }

  void print_result(std::FILE* file) const {
    std::fprintf(file, "%016llx after %u ticks and %ld depletions\n",
                 static_cast<unsigned long long>(hash_), sim_.state.tick, depletions_);
  }

 private:
  std::vector<sim::PawnId> playable_pawns() const {
    std::vector<sim::PawnId> pawns{sim_.pack().match.pawn};
    for (std::size_t i = 0; i < sim_.pack().pawns.size(); ++i) {
      const auto has_input = [](const sim::GrantedAbility& granted) { return bool(granted.input); };
      if (std::ranges::any_of(sim_.pack().pawns[i].abilities, has_input))
        pawns.push_back(sim::PawnId::at(i));
    }
    return pawns;
  }

  sim::Simulation sim_;
  std::array<sim::ActorId, kPlayers> players_;
  std::array<wire::DecodedFrame, kPlayers> decoded_;
  std::uint64_t hash_ = 0;
  long depletions_ = 0;
};

}  // namespace gasworks::test
