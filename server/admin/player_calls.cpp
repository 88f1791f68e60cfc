// The admin calls that act on a live player.
#include <cmath>
#include <map>

#include "server/admin/calls.h"
#include "server/admin/in_match.h"
#include "server/admin/messages.h"
#include "server/store/store.h"
#include "sim/pack/precision.h"
#include "wire/messages/game.h"

namespace gasworks::admin {
namespace {

constexpr std::size_t kMaxKickMessageBytes = 256;
constexpr std::size_t kMaxCallerValues = 64;

void require_amount(const std::string& name, double amount, bool is_exact) {
  require(std::isfinite(amount), name + " is not a finite number");
  require(!is_exact || std::abs(amount) <= sim::kLargestCount,
          name + " is past 9007199254740992 (2^53), the most that is counted exactly");
}

grpc::StatusCode code_of(match::Refusal::Kind kind) {
  switch (kind) {
    case match::Refusal::Kind::kNoSuchPlayer:
      return grpc::NOT_FOUND;
    case match::Refusal::Kind::kUnknownName:
      return grpc::INVALID_ARGUMENT;
    case match::Refusal::Kind::kRefused:
      return grpc::FAILED_PRECONDITION;
  }
  return grpc::INTERNAL;
}

// Makes a change that the match may refuse. If it does not, the log says who did what.
void intervene(const Call& call, const std::string& player, const std::string& deed,
               std::function<std::optional<match::Refusal>(match::Match&)> change) {
  in_match_of(call, player, [change = std::move(change)](match::Match& match) {
    if (const auto refusal = change(match)) throw Failure(code_of(refusal->kind), refusal->message);
  });
  call.backend.log.with_player(player).info("admin " + call.peer + " " + deed);
}

}  // namespace

v1::InspectPlayerResponse serve(const Call& call, const v1::InspectPlayerRequest& request) {
  const auto response = std::make_shared<v1::InspectPlayerResponse>();
  in_match_of(call, request.player_id(), [response, id = request.player_id()](match::Match& match) {
    const std::optional<match::ActorReport> actor = match.inspect_player(id);
    if (!actor) throw Failure(grpc::NOT_FOUND, "\"" + id + "\" is still joining");
    *response = to_message(*actor);
    response->set_match_id(match.options().id);
    for (const match::PlayerSummary& player : match.players()) {
      if (player.player_id == id) *response->mutable_player() = to_message(player);
    }
  });
  return std::move(*response);
}

v1::KickPlayerResponse serve(const Call& call, const v1::KickPlayerRequest& request) {
  const std::string message =
      request.message().empty() ? "an operator removed you from the match" : request.message();
  require_text("message", message, kMaxKickMessageBytes);
  intervene(call, request.player_id(), "kicked the player",
            [id = request.player_id(), message](match::Match& match) {
              return match.kick(id, msg::CLOSE_REASON_KICKED, message);
            });
  return {};
}

v1::ApplyEffectResponse serve(const Call& call, const v1::ApplyEffectRequest& request) {
  require_text("effect", request.effect(), store::kMaxNameBytes);
  match::EffectRequest effect{request.effect(), request.has_level() ? request.level() : 1};
  require(std::isfinite(effect.level), "level is not a finite number");
  // In order of tag, as a protobuf map has no order of its own.
  std::map<std::string, double> values;
  for (const auto& entry : request.caller_values()) values[entry.first] = entry.second;
  for (const auto& entry : request.exact_caller_values()) values[entry.first] = entry.second;
  require(values.size() <= kMaxCallerValues,
          "there are more than " + std::to_string(kMaxCallerValues) + " caller values");
  for (const auto& [tag, value] : values) {
    require_text("a caller value's tag", tag, store::kMaxNameBytes);
    require_amount(tag, value, request.exact_caller_values().contains(tag));
    effect.caller_values.emplace_back(tag, value);
  }
  call.backend.store->keep_guest(request.player_id());  // It may be a gift.
  intervene(call, request.player_id(), "applied " + request.effect(),
            [id = request.player_id(), effect](match::Match& match) {
              return match.apply_effect(id, effect);
            });
  return {};
}

v1::SendEventResponse serve(const Call& call, const v1::SendEventRequest& request) {
  require_text("tag", request.tag(), store::kMaxNameBytes);
  const bool is_exact = request.has_exact_magnitude();
  const double magnitude = is_exact ? request.exact_magnitude() : request.magnitude();
  require_amount("magnitude", magnitude, is_exact);
  call.backend.store->keep_guest(request.player_id());
  intervene(call, request.player_id(), "sent " + request.tag(),
            [request, magnitude](match::Match& match) {
              return match.send_event(request.player_id(), request.tag(), magnitude);
            });
  return {};
}

}  // namespace gasworks::admin
