// One bot's stay in one match, from its Join to the end of its stream.
#pragma once

#include <memory>

#include "client/cpp/client.h"
#include "loadtest/bots/crowd.h"

namespace gasworks::loadtest {

// Bots are run only at multiples of these times: a wake-up costs as much as several thin bots'
// turns.
inline constexpr Duration kThinBeat{2'000};
inline constexpr Duration kPredictingBeat{1'000};

inline Duration beat_after(Duration time, Duration beat) { return (time / beat + 1) * beat; }

class Stay {
 public:
  virtual ~Stay() = default;

  // Does whatever is due, and returns when to be called again: `now` while it is listening.
  virtual Duration run(Duration now) = 0;
  virtual void leave(Duration now) = 0;
  // Tallies the verdicts and updates that have not come.
  virtual void count_overdue(Duration /*now*/) {}

  virtual bool playing() const = 0;
  // Null until it is over.
  virtual const client::Closure* closure() const = 0;
};

// What a stay starts from.
struct Arrival {
  // The bot's, from 0.
  int number = 0;
  std::uint64_t seed = 0;
  client::Options options;
  std::unique_ptr<client::Transport> transport;
};

// Through the SDK, as a player's game would. `crowd` must outlive either.
std::unique_ptr<Stay> start_predicting_stay(Crowd& crowd, Arrival arrival);
// Straight on the protocol, doing as little as will load a server as a player does.
std::unique_ptr<Stay> start_thin_stay(Crowd& crowd, Arrival arrival);

}  // namespace gasworks::loadtest
