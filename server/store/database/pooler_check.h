// Refuses a pooler that would lend a session's backend to its other clients.
#pragma once

#include <string>

#include "server/store/database/session.h"

namespace gasworks::store {

// Throws DatabaseError unless `session` keeps one backend to itself, as it does with no pooler or
// in session mode. It only asks for process ids, so nothing is left behind in a pool. Behind a
// pooler it briefly opens a second connection to `url`, which need not get a backend.
void require_own_backend(Session& session, const std::string& url);

}  // namespace gasworks::store
