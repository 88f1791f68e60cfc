#include "server/match/spectators.h"

#include <algorithm>
#include <charconv>
#include <string_view>
#include <utility>

#include "server/match/match_core.h"
#include "server/match/ticks.h"
#include "server/match/welcome.h"
#include "wire/messages/game.h"

namespace gasworks::match {
namespace {

// Of one spectator's delayed updates.
constexpr std::size_t kMostHeldBytes = std::size_t{32} << 20U;

// A PlayResponse with no body.
constexpr std::string_view kNothing = "";

struct Request {
  std::string player;
  sim::Team team = 0;
};

std::optional<Request> parse_request(std::string_view text) {
  constexpr std::string_view kPlayer = "player:";
  constexpr std::string_view kTeam = "team:";
  if (text == "all") return Request{};
  if (text.starts_with(kPlayer) && text != kPlayer)
    return Request{std::string(text.substr(kPlayer.size()))};
  if (!text.starts_with(kTeam)) return std::nullopt;
  Request request;
  const char* end = text.data() + text.size();
  const bool is_number = std::from_chars(text.data() + kTeam.size(), end, request.team).ptr == end;
  return is_number && request.team != 0 ? std::optional(request) : std::nullopt;
}

std::optional<Closing> refusal_for(const MatchCore& match, const std::optional<Request>& request,
                                   std::size_t seated) {
  const sim::Team teams = match.sim.pack().match.teams;
  if (match.ended) return Closing{msg::CLOSE_REASON_MATCH_ENDED, "the match has ended"};
  if (!request)
    return Closing{msg::CLOSE_REASON_BAD_REQUEST, "join.spectate: is not player:ID, team:N or all"};
  if (teams != 0 && request->team > teams) {
    return Closing{msg::CLOSE_REASON_BAD_REQUEST,
                   "join.spectate: the match has no team " + std::to_string(request->team)};
  }
  if (seated < match.options.limits.spectators) return std::nullopt;
  return Closing{msg::CLOSE_REASON_MATCH_FULL,
                 "the match has its " + std::to_string(seated) + " spectators"};
}

}  // namespace

std::optional<ConnectionId> Spectators::admit(MatchCore& match, const msg::Join& join,
                                              std::shared_ptr<Link> link) {
  const std::optional<Request> request = parse_request(join.spectate());
  if (const std::optional<Closing> refusal = refusal_for(match, request, seats_.size());
      refusal || !request) {
    link->close(refusal->reason, refusal->message);
    return std::nullopt;
  }
  const Limits& limits = match.options.limits;
  const int rate = match.options.tick_rate;
  const sim::Tick now = match.sim.state.tick;
  const bool sees_all = request->player.empty() && request->team == 0;
  const sim::Tick delay =
      sees_all && limits.spectator_delay.count() > 0 ? ticks_in(limits.spectator_delay, rate) : 0;
  const Seat& seat = seats_.emplace_back(
      Seat{ConnectionId{kMark | ++admitted_}, std::move(link), join.player_id(), request->player,
           request->team, delay, UpdateStream(false, now),
           AckWindow(ticks_in(limits.unacknowledged, send_rate_of(limits, rate)))});
  msg::Welcome welcome = welcome_to(match);
  welcome.set_tick(now - std::min(now, delay));
  welcome.set_player_id(join.player_id());
  welcome.set_team(seat.team);
  welcome.set_spectating(true);
  seat.link->send(encode_welcome(welcome, *match.content, join));
  return seat.id;
}

void Spectators::receive(const MatchCore& match, ConnectionId connection,
                         const msg::PlayRequest& request) {
  const auto seat = std::ranges::find(seats_, connection, &Seat::id);
  if (seat == seats_.end()) return;
  seat->window.acknowledge(request.ack_tick(), match.sim.state.tick);
  if (!request.has_leave()) return;
  seat->link->close(msg::CLOSE_REASON_LEFT, "the spectator left");
  seats_.erase(seat);
}

void Spectators::remove(ConnectionId connection) {
  seats_.remove_if([&](const Seat& seat) { return seat.id == connection; });
}

void Spectators::dismiss(std::string_view watcher) {
  seats_.remove_if([&](const Seat& seat) {
    if (seat.watcher == watcher)
      seat.link->close(msg::CLOSE_REASON_REPLACED, "the spectator has joined as a player");
    return seat.watcher == watcher;
  });
}

// While those whom it follows are away, it sees nobody.
Viewpoint Spectators::viewpoint_of(const MatchCore& match, const Seat& seat) {
  if (seat.player.empty() && seat.team == 0) return {};
  for (const auto& player : match.roster.all()) {
    const sim::Actor* actor = match.sim.find(player->actor);
    const bool is_followed =
        actor != nullptr && (seat.team != 0 ? actor->team == seat.team : player->id == seat.player);
    if (!is_followed || !match.broadcast.fog.has_seat(actor->id)) continue;
    return {.position = sim::Vec2(actor->body.position),
            .radius_cm = seat.team != 0 ? 0 : match.broadcast.interest_radius_cm,
            .vision = match.broadcast.fog.vision_of(actor->id)};
  }
  return {.vision = Vision::blind()};
}

void Spectators::write_update(MatchCore& match, Seat& seat) {
  const std::string_view update =
      seat.stream.write({match.sim, nullptr, viewpoint_of(match, seat), {}, match.broadcast});
  seat.held_bytes += update.size();
  seat.held_back.emplace_back(match.sim.state.tick, update);
}

void Spectators::send_oldest(MatchCore& match, Seat& seat) {
  const auto& [tick, update] = seat.held_back.front();
  seat.link->send(update);
  seat.window.sent(tick);
  match.counts.bytes_sent += update.size();
  seat.held_bytes -= update.size();
  seat.held_back.pop_front();
}

std::optional<Closing> Spectators::serve(MatchCore& match, Seat& seat) {
  const sim::Tick now = match.sim.state.tick;
  const Limits& limits = match.options.limits;
  if (is_send_tick(now, limits, match.options.tick_rate) &&
      (seat.delay > 0 || seat.window.is_open())) {
    write_update(match, seat);
  }
  while (!seat.held_back.empty() && seat.held_back.front().first + seat.delay <= now &&
         seat.window.is_open()) {
    send_oldest(match, seat);
    seat.sent = now;
  }
  // Until the delay has passed there is nothing to show, but the client must hear something.
  if (seat.sent == 0 && now % static_cast<sim::Tick>(match.options.tick_rate) == 0)
    seat.link->send(kNothing);
  const bool has_stalled =
      seat.window.silence(now) > seat.delay + ticks_in(limits.stall, match.options.tick_rate);
  if (!has_stalled && seat.held_bytes <= kMostHeldBytes &&
      seat.stream.events().size() <= limits.queued_events)
    return std::nullopt;
  return Closing{msg::CLOSE_REASON_TOO_SLOW,
                 "too many updates are waiting; set PlayRequest.ack_tick"};
}

void Spectators::send_updates(MatchCore& match) {
  seats_.remove_if([&](Seat& seat) {
    const std::optional<Closing> closing = serve(match, seat);
    if (closing) seat.link->close(closing->reason, closing->message);
    return closing.has_value();
  });
}

void Spectators::close_all(MatchCore& match, const Closing& closing) {
  for (Seat& seat : std::exchange(seats_, {})) {
    write_update(match, seat);
    while (!seat.held_back.empty()) send_oldest(match, seat);
    seat.link->close(closing.reason, closing.message);
  }
}

}  // namespace gasworks::match
