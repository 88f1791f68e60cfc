// Players coming, dropping out, coming back and going.
#pragma once

#include <memory>
#include <optional>

#include "server/match/match_core.h"

namespace gasworks::match {

std::optional<Closing> refusal_of(const MatchCore& match, const msg::Join& join);
// For a player who is not seated. One who comes back has the pawn that it left.
sim::PawnId pawn_for(const MatchCore& match, const msg::Join& join);

// Null, with the link closed, if the player is refused.
Player* seat_player(MatchCore& match, const msg::Join& join, const store::Profile& profile,
                    std::shared_ptr<Link> link);

// The pawn lets go of its inputs and waits for its player. Without `closing` the link is gone
// already, and gets no call.
void drop_connection(MatchCore& match, Player& player, const std::optional<Closing>& closing);

// Saves the player's state, closes its link and takes its pawn away, to be kept for its return
// unless it was kicked. `player` is gone afterwards.
void unseat_player(MatchCore& match, Player& player, Departure departure, const Closing& closing);
// At the player's own request. A pawn that has only just come back stays behind for a while.
void let_leave(MatchCore& match, Player& player);

// Whether the player has a newer list, or play has changed a grant since this one was made.
bool is_stale(const store::GrantList& grants, const Player& player);
// Does nothing with a stale list.
void update_grants(MatchCore& match, Player& player, const store::GrantList& grants);

int capacity_of(const MatchCore& match);
PlayerSummary summary_of(const MatchCore& match, const Player& player);

}  // namespace gasworks::match
