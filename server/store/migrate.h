// Brings a database's schema up to this release's.
#pragma once

#include <string>

namespace gasworks::store {

struct MigrationReport {
  int from_version = 0;  // 0 for a database that Gasworks had never used.
  int to_version = 0;
};

// Applies the missing files of migrations/ in one transaction, under a lock that other servers
// wait for. Throws DatabaseError, having changed nothing, if the database is from a newer release.
MigrationReport migrate(const std::string& url);

}  // namespace gasworks::store
