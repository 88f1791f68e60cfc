// Chooses the entities of a packet that cannot hold them all.
#pragma once

#include <cstddef>
#include <span>

#include "server/match/replication/update_stream.h"

namespace gasworks::match {

// The most that these take in a packet.
std::size_t bytes_for(std::span<const Mention> mentions, const Interest& interest);

// Puts the most urgent first. Urgency grows for as long as an entity waits, so none starves.
void rank(std::span<Mention> mentions, const Interest& interest, const Draft& draft);

// How many of the first fit in `room`.
std::size_t count_fitting(std::span<const Mention> mentions, const Interest& interest,
                          std::size_t room);

}  // namespace gasworks::match
