// A match's result, to and from the JSON in gasworks.results. docs/operations/admin.md lists its
// keys: add to them, but never rename one.
#pragma once

#include <string>

#include "server/model/profile.h"
#include "server/model/reports.h"
#include "server/model/results.h"

namespace gasworks::lobby {

struct FinishedMatch {
  std::string match_id;
  std::string level;  // Empty for a bare floor.
  store::WallTime ended_at;
  match::MatchResult result;
};

// The database accepts it, whatever bytes the players' names hold.
store::MatchResult to_stored(const FinishedMatch& match);

// An end reason that only a later release knows is read as unspecified.
FinishedMatch from_stored(const store::MatchResult& stored);

}  // namespace gasworks::lobby
