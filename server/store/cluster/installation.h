// Finds PostgreSQL's programs on this machine, and an account that they agree to run as.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>

namespace gasworks::store {

// The folder that holds initdb and postgres: of the given major version if there is one, else the
// newest. Throws DatabaseError.
std::filesystem::path find_postgres_programs(const std::string& major_version);

struct Account {
  uid_t user = 0;
  gid_t group = 0;
};

// PostgreSQL refuses to run as root. Nothing if this process is not root; else the folder's owner,
// or failing that "postgres" or "nobody".
std::optional<Account> unprivileged_account(const std::filesystem::path& folder);

// Whether the permission bits of every folder above `folder` let the account through.
bool can_reach(const Account& account, const std::filesystem::path& folder);

}  // namespace gasworks::store
