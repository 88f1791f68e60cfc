// What a client is made with.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "client/cpp/content.h"
#include "client/cpp/types.h"

namespace gasworks::sim {
class Registry;
}

namespace gasworks::client {

// A worse network than the real one, for trying a game out. The stream's messages keep their order.
struct NetworkConditions {
  // Added to the round trip, half each way.
  Duration latency{};
  // The round trip varies by up to this much, up or down.
  Duration jitter{};
  // Nothing gets through for this long,
  Duration stall{};
  // about this often.
  Duration stall_every = std::chrono::seconds(5);
  std::uint64_t seed = 0;
  // The share, from 0 to 1, that is lost each way. The stream sends it again, and all behind waits.
  double loss = 0;
  // How many are lost in a row, on average. 1 is whatever chance gives.
  double loss_burst = 1;
  // The shares of datagrams that are held back for up to 70 ms, and that arrive twice.
  double reordering = 0;
  double duplication = 0;
};

struct Options {
  // From the studio's backend. What it states overrides the next four.
  std::string token;
  // Empty: a guest.
  std::string player_id;
  // Empty: an open match, or a new one.
  std::string match_id;
  // 0: the smallest.
  std::uint32_t team = 0;
  // Empty: the match's default.
  std::string pawn;
  std::string display_name;

  // Without prediction the server aims for the player, whose own pawn lags like any other.
  bool predict = true;
  // The client gives up on a stream after this long without a message.
  Duration timeout = std::chrono::seconds(10);
  NetworkConditions network;

  // Empty: steady_time.
  Clock clock;
  // Null: a cache of this client's own.
  std::shared_ptr<ContentCache> cache;
  // For a pack with a studio's own steps. Null: the built-in ones.
  std::shared_ptr<const sim::Registry> registry;

  // Watches `match_id` in place of playing: "player:ID", "team:N" or "all". A token overrides it.
  std::string spectate;
  // Whether play moves to datagrams, when the transport and the server have them and they get
  // through.
  bool datagrams = true;
  // Before it reconnects, the client tells kTokenWanted and waits for Client::set_token.
  bool asks_for_tokens = false;
  // A client that does not predict, or that spectates, has Content::level_shape only with this.
  bool wants_level = false;
};

}  // namespace gasworks::client
