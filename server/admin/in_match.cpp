// Does part of a call on a match's own thread, and waits for it.
#include "server/admin/in_match.h"

#include <utility>

#include "server/lobby/lobby.h"
#include "server/model/limits.h"

namespace gasworks::admin {
namespace {

using FindMatch = void (lobby::Lobby::*)(const std::string&, lobby::MatchTask);

void run_in_match(const Call& call, FindMatch find, const std::string& id, std::string if_missing,
                  MatchWork work) {
  const auto outcome = std::make_shared<std::promise<std::optional<Failure>>>();
  auto done = outcome->get_future();
  auto task = [outcome, if_missing = std::move(if_missing),
               work = std::move(work)](match::Match* match) {
    try {
      if (match == nullptr || match->ended()) throw Failure(grpc::NOT_FOUND, if_missing);
      work(*match);
      outcome->set_value(std::nullopt);
    } catch (const Failure& failure) {
      outcome->set_value(failure);
    } catch (const std::exception& fault) {
      outcome->set_value(Failure(grpc::INTERNAL, fault.what()));
      throw;
    }
  };
  (call.backend.lobby->*find)(id, std::move(task));
  if (const auto failure = await(call, std::move(done))) throw Failure(*failure);
}

}  // namespace

void in_match(const Call& call, const std::string& match_id, MatchWork work) {
  require_text("match_id", match_id, lobby::kMaxMatchIdBytes);
  run_in_match(call, &lobby::Lobby::with_match, match_id,
               "there is no match \"" + match_id + "\" on this server", std::move(work));
}

void in_match_of(const Call& call, const std::string& player_id, MatchWork work) {
  require_text("player_id", player_id, store::kMaxPlayerIdBytes);
  run_in_match(call, &lobby::Lobby::with_match_of, player_id,
               "\"" + player_id + "\" is not playing on this server", std::move(work));
}

}  // namespace gasworks::admin
