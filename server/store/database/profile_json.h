// The JSON in which profiles travel to and from the database, and wait in a spool.
#pragma once

#include <nlohmann/json.hpp>

#include "server/store/database/batch.h"

namespace gasworks::store {

using Json = nlohmann::json;

// The readers throw Json::exception.
WallTime read_time(const Json& json);
Grant read_grant(const Json& json);
Gift read_gift(const Json& json);
GrantList read_grant_list(const Json& json);
std::vector<PawnInventory> read_inventories(const Json& json);

Json write_change(const GrantChange& change, const Renames::History& names,
                  const std::string& author);

Json write_saved(const SavedState& saved);
SavedState read_saved(const Json& json);

// The state of a write that changes nothing is left out.
Json write_profile(const ProfileWrite& write);
ProfileWrite read_profile(const Json& json);

Json write_result(const MatchResult& result);
MatchResult read_result(const Json& json);

Json write_batch(const Batch& batch);
Batch read_batch(const Json& json);

}  // namespace gasworks::store
