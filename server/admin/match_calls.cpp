// The admin calls about matches, and the pack that new ones play.
#include <algorithm>

#include "server/admin/calls.h"
#include "server/admin/in_match.h"
#include "server/admin/messages.h"
#include "wire/messages/game.h"

namespace gasworks::admin {
namespace {

grpc::StatusCode code_of(lobby::MatchRefusal::Kind kind) {
  switch (kind) {
    case lobby::MatchRefusal::Kind::kInvalid:
      return grpc::INVALID_ARGUMENT;
    case lobby::MatchRefusal::Kind::kExists:
      return grpc::ALREADY_EXISTS;
    case lobby::MatchRefusal::Kind::kServerFull:
      return grpc::RESOURCE_EXHAUSTED;
    case lobby::MatchRefusal::Kind::kDraining:
      return grpc::FAILED_PRECONDITION;
  }
  return grpc::INTERNAL;
}

v1::ListPlayersResponse page_of(std::vector<match::PlayerSummary> players, const std::string& after,
                                int size) {
  std::ranges::sort(players, {}, &match::PlayerSummary::player_id);
  v1::ListPlayersResponse page;
  for (const match::PlayerSummary& player : players) {
    if (player.player_id <= after) continue;
    if (page.players_size() == size) {
      page.set_next_page_token(page.players(size - 1).player_id());
      break;
    }
    *page.add_players() = to_message(player);
  }
  return page;
}

}  // namespace

v1::CreateMatchResponse serve(const Call& call, const v1::CreateMatchRequest& request) {
  lobby::MatchRequest wanted{.id = request.match_id(),
                             .level = request.level(),
                             .max_players = request.max_players(),
                             .open = request.open()};
  if (request.has_seed()) wanted.seed = request.seed();
  const auto outcome = call.backend.lobby->create_match(wanted);
  if (const auto* refusal = std::get_if<lobby::MatchRefusal>(&outcome)) {
    throw Failure(code_of(refusal->kind), refusal->message);
  }
  v1::CreateMatchResponse response;
  *response.mutable_match() = to_message(std::get<lobby::MatchListing>(outcome));
  return response;
}

v1::ListMatchesResponse serve(const Call& call, const v1::ListMatchesRequest& request) {
  const auto size = static_cast<std::size_t>(page_size(request.page_size()));
  std::vector<lobby::MatchListing> matches =
      call.backend.lobby->list_matches(request.page_token(), size + 1);
  v1::ListMatchesResponse response;
  if (matches.size() > size) {
    matches.pop_back();
    response.set_next_page_token(matches.back().id);
  }
  for (const lobby::MatchListing& match : matches) *response.add_matches() = to_message(match);
  return response;
}

v1::EndMatchResponse serve(const Call& call, const v1::EndMatchRequest& request) {
  in_match(call, request.match_id(), [](match::Match& match) { match.end(msg::END_REASON_ADMIN); });
  return {};
}

v1::ListPlayersResponse serve(const Call& call, const v1::ListPlayersRequest& request) {
  const int size = page_size(request.page_size());
  const auto players = std::make_shared<std::vector<match::PlayerSummary>>();
  in_match(call, request.match_id(),
           [players](match::Match& match) { *players = match.players(); });
  return page_of(std::move(*players), request.page_token(), size);
}

v1::ReloadPackResponse serve(const Call& call, const v1::ReloadPackRequest& /*request*/) {
  v1::ReloadPackResponse response;
  try {
    response.set_content_hash(call.backend.lobby->set_pack(call.backend.load_pack()));
  } catch (const std::exception& error) {
    call.backend.log.warning(std::string("the pack was not reloaded: ") + error.what());
    throw Failure(grpc::FAILED_PRECONDITION, error.what());
  }
  call.backend.log.info("reloaded the pack; new matches play " + response.content_hash());
  return response;
}

}  // namespace gasworks::admin
