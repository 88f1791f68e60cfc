// The format of a spool. A later release must be able to read it.
#pragma once

#include "server/store/backlog/backlog.h"
#include "server/store/database/profile_json.h"

namespace gasworks::store {

// Checkpoints are left out, as they serve only a running match.
Json write_image(const BacklogImage& image);
// Throws std::exception.
BacklogImage read_image(const Json& json);

}  // namespace gasworks::store
