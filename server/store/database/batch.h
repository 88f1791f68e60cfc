// What one transaction writes, and what became of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/model/cut.h"
#include "server/store/redirects.h"
#include "server/store/saved_state.h"

namespace gasworks::store {

struct RecordedChange {
  PlayedGrant grant;
  Renames::History names;  // The ability's.
};

struct ProfileWrite {
  Lease lease;
  SavedState saved;
  std::vector<RecordedChange> changes;
  std::int64_t recorded = 0;  // The last change's number, even if that one was refused.
  bool changed = false;       // If not, the write only sees to the lease.
  bool release = false;
  bool keep = false;  // See Store::keep_guest.
};

struct Batch {
  std::int64_t number = 0;  // Rises with each that a server sends.
  std::vector<std::vector<ProfileWrite>> cuts;
  std::vector<MatchResult> results;

  // Profiles and their recorded changes.
  std::size_t rows() const {
    std::size_t count = 0;
    for (const std::vector<ProfileWrite>& cut : cuts) {
      for (const ProfileWrite& write : cut) count += 1 + write.changes.size();
    }
    return count;
  }
};

struct BatchReceipt {
  std::int64_t number = 0;
  std::vector<std::string> fenced;   // Players whose lease has passed to another.
  std::vector<std::size_t> refused;  // Places in Batch::cuts.
};

}  // namespace gasworks::store
