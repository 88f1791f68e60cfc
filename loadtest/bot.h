// One simulated player, from match to match.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "loadtest/conduct.h"
#include "loadtest/plan.h"

namespace gasworks::client {
class SimulatedNetwork;
}

namespace gasworks::loadtest {

// What the bots of a run have in common.
struct Crowd {
  Plan plan;
  client::Clock clock;
  // Makes a transport for the bot of this number.
  std::function<std::unique_ptr<client::Transport>(int bot)> connect;
  // Told of kills and results, in a line each. May be empty.
  std::function<void(const std::string& line)> narrate;
  std::shared_ptr<client::ContentCache> cache = client::make_content_cache();
  Tally tally;
};

class Bot {
 public:
  // `crowd` must outlive it.
  Bot(Crowd& crowd, int number, Duration starts_at);

  // Does whatever is due. Call it often: a simulated network moves only then.
  void run(Duration now);
  Duration next_turn() const { return next_turn_; }
  void leave();

  bool playing() const { return client_ && client_->status() == client::Status::kPlaying; }
  // It has left, or met an error that trying again would not cure.
  bool finished() const { return stopping_ && !client_; }

 private:
  void join();
  void take_turn(Duration now);
  void on_closed(Duration now);
  void count_stats();
  void count_events(std::span<const client::Event> events);

  Crowd& crowd_;
  int number_;
  std::uint64_t matches_ = 0;
  Duration next_turn_;
  bool stopping_ = false;

  // These last for one match. The client owns the network.
  std::optional<client::Client> client_;
  client::SimulatedNetwork* network_ = nullptr;
  std::unique_ptr<Conduct> conduct_;
  wire::DecodedContent rules_;
  bool has_played_ = false;
  client::Stats counted_;
};

}  // namespace gasworks::loadtest
