// Writes what servers that stopped during an outage left in their spools.
#pragma once

#include "server/store/options.h"

namespace gasworks::store {

// A spool that cannot be delivered is logged, and left as it is. Throws DatabaseError.
void deliver_spools(const StoreOptions& options);

}  // namespace gasworks::store
