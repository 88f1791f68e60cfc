// What every player's connection passes, whatever its transport.
#include "server/gateway/gate.h"

#include <utility>

#include "server/gateway/session.h"
#include "server/model/limits.h"
#include "wire/messages/game.h"

namespace gasworks::gateway {
namespace {

// A request may come with a window update, and each of the two in a TLS record.
constexpr std::size_t kFramesPerMessage = 4;
// Counted beside the close reasons: a stream that ended or broke with no Leave.
constexpr std::string_view kDropped = "dropped";
// Strangers can cause these lines. Beyond this rate they are only counted.
constexpr double kCloseLinesPerSecond = 20;
constexpr double kCloseLineBurst = 200;

std::vector<std::string> close_reason_names() {
  std::vector<std::string> names{std::string(kDropped)};
  for (int reason = 1; reason <= msg::kLastCloseReason; ++reason) {
    names.push_back(match::close_reason_name(static_cast<msg::CloseReason>(reason)));
  }
  return names;
}

}  // namespace

Gate::Gate(lobby::Lobby& lobby, const ops::Limits& limits, TokenPolicy tokens,
           ops::Metrics& metrics, ops::Log log)
    : lobby_(lobby),
      limits_(limits),
      log_(std::move(log)),
      streams_(metrics.gauge("gasworks_connections", "Players' streams, joined or not.")),
      closes_(metrics, "gasworks_connections_closed_total", "Players' streams that have ended.",
              "reason", close_reason_names()),
      tokens_(std::move(tokens)),
      log_rate_(kCloseLinesPerSecond, kCloseLineBurst) {}

net::StreamOpener Gate::opener() {
  return [this](net::Socket& socket, net::Stream& stream) {
    return std::make_shared<Session>(*this, socket, stream);
  };
}

bool Gate::set_keys(const std::vector<TokenKey>& keys) {
  const std::lock_guard lock(mutex_);
  return std::exchange(tokens_.keys, keys) != keys;
}

void Gate::on_first_message(const std::shared_ptr<Session>& session, std::string_view message) {
  msg::PlayRequest request;
  if (!request.ParseFromString(message)) {
    return session->close(msg::CLOSE_REASON_BAD_REQUEST, "the message is not a PlayRequest");
  }
  if (!request.has_join()) {
    return session->close(msg::CLOSE_REASON_BAD_REQUEST, "the first request must be a Join");
  }
  msg::Join& join = *request.mutable_join();
  if (const std::optional<TokenRefusal> refusal = authenticate(join)) {
    return session->close(msg::CLOSE_REASON_UNAUTHENTICATED, refusal->message);
  }
  if (join.player_id().size() > store::kMaxPlayerIdBytes) {
    return session->close(
        msg::CLOSE_REASON_BAD_REQUEST,
        "a player's id is at most " + std::to_string(store::kMaxPlayerIdBytes) + " bytes");
  }
  join.clear_token();
  if (session->admit()) lobby_.join(std::move(join), session);
}

std::optional<TokenRefusal> Gate::authenticate(msg::Join& join) {
  std::unique_lock lock(mutex_);
  const TokenPolicy policy = tokens_;
  lock.unlock();
  if (policy.keys.empty()) return std::nullopt;

  const auto verified =
      verify_token(join.token(), policy.keys, policy.audience, std::chrono::system_clock::now());
  if (const auto* refusal = std::get_if<TokenRefusal>(&verified)) return *refusal;
  const auto& claims = std::get<TokenClaims>(verified);

  if (!join.match_id().empty() && join.match_id() != claims.match) {
    // A token that names no match lets its player back into the one that the lobby chose.
    if (!claims.match.empty() || lobby_.match_of(claims.player) != join.match_id()) {
      return TokenRefusal{"the token is not for that match"};
    }
  }
  if (!join.spectate().empty() && claims.spectate.empty())
    return TokenRefusal{"the token is not a spectator's"};
  join.set_player_id(claims.player);
  join.set_spectate(claims.spectate);
  if (!claims.match.empty()) join.set_match_id(claims.match);
  if (!claims.name.empty()) join.set_display_name(claims.name);
  // Where the token is silent these are the match's choice, or any pawn of the pack could be had.
  join.set_pawn(claims.pawn);
  join.set_team(claims.team);
  return std::nullopt;
}

void Gate::on_closed(const ops::Log& log, msg::CloseReason reason, std::string_view message) {
  const std::string name = match::close_reason_name(reason);
  closes_.count(name);
  if (reason == msg::CLOSE_REASON_LEFT || reason == msg::CLOSE_REASON_MATCH_ENDED) return;
  const std::lock_guard lock(mutex_);
  if (log_rate_.allow(net::Clock::now())) {
    log.warning("closed (" + name + "): " + std::string(message));
  }
}

void Gate::on_dropped() { closes_.count(kDropped); }

net::PortLimits port_limits(const ops::Limits& limits) {
  return {.socket = {.message_bytes = limits.message_bytes,
                     .frames_per_second = kFramesPerMessage * limits.messages_per_second,
                     .frame_burst = kFramesPerMessage * limits.message_burst,
                     .idle = limits.idle,
                     .linger = limits.linger},
          .strangers = limits.joining_connections};
}

}  // namespace gasworks::gateway
