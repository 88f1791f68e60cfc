// Carrying out what operators have given or taken.
#pragma once

namespace gasworks::match {

struct MatchCore;
struct Player;

// Each that this pawn can take now. The rest wait, for room or for another match.
void deliver_gifts(MatchCore& match, Player& player);

}  // namespace gasworks::match
