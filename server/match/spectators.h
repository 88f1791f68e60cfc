// Those who watch a match: through a player's eyes, a team's, or all of it after a delay.
#pragma once

#include <deque>
#include <list>
#include <memory>
#include <optional>
#include <string>

#include "server/match/connection.h"
#include "server/match/replication/ack_window.h"
#include "server/match/replication/update_stream.h"

namespace gasworks::match {

struct MatchCore;

class Spectators {
 public:
  static bool owns(ConnectionId connection) {
    return (static_cast<std::uint64_t>(connection) & kMark) != 0;
  }

  std::optional<ConnectionId> admit(MatchCore& match, const msg::Join& join,
                                    std::shared_ptr<Link> link);
  void receive(const MatchCore& match, ConnectionId connection, const msg::PlayRequest& request);
  void remove(ConnectionId connection);
  // One who plays may not watch as well.
  void dismiss(std::string_view watcher);

  // Calls `tell(vision, events)` for each.
  template <class Tell>
  void for_each(const MatchCore& match, const Tell& tell) {
    for (Seat& seat : seats_) tell(viewpoint_of(match, seat).vision, seat.stream.events());
  }

  void send_updates(MatchCore& match);
  // With the last update, and all that was being held back.
  void close_all(MatchCore& match, const Closing& closing);

 private:
  // No player's connection has this bit.
  static constexpr std::uint64_t kMark = std::uint64_t{1} << 63U;

  struct Seat {
    ConnectionId id;
    std::shared_ptr<Link> link;
    std::string watcher;
    // With neither, it sees everything.
    std::string player;
    sim::Team team = 0;
    sim::Tick delay = 0;
    UpdateStream stream;
    AckWindow window;
    std::deque<std::pair<sim::Tick, std::string>> held_back;
    std::size_t held_bytes = 0;
    sim::Tick sent = 0;
  };

  static Viewpoint viewpoint_of(const MatchCore& match, const Seat& seat);
  static std::optional<Closing> serve(MatchCore& match, Seat& seat);
  static void write_update(MatchCore& match, Seat& seat);
  static void send_oldest(MatchCore& match, Seat& seat);

  std::list<Seat> seats_;
  std::uint64_t admitted_ = 0;
};

}  // namespace gasworks::match
