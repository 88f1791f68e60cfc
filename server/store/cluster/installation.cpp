// Finds PostgreSQL's programs on this machine, and an account that they agree to run as.
#include "server/store/cluster/installation.h"

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <sstream>
#include <vector>

#include "server/store/error.h"

namespace gasworks::store {
namespace {

constexpr int kOldestMajorVersion = 12;
constexpr int kNewestMajorVersionSought = 40;

// Debian's and Red Hat's packages keep the server's programs off the PATH.
void add_packaged_folders(std::vector<std::filesystem::path>& folders, const std::string& version) {
  folders.emplace_back("/usr/lib/postgresql/" + version + "/bin");
  folders.emplace_back("/usr/pgsql-" + version + "/bin");
}

}  // namespace

std::filesystem::path find_postgres_programs(const std::string& major_version) {
  std::vector<std::filesystem::path> folders;
  if (!major_version.empty()) add_packaged_folders(folders, major_version);
  for (int version = kNewestMajorVersionSought; version >= kOldestMajorVersion; --version) {
    add_packaged_folders(folders, std::to_string(version));
  }
  const char* path = std::getenv("PATH");
  std::istringstream entries(path != nullptr ? path : "");
  for (std::string entry; std::getline(entries, entry, ':');) {
    if (entry.starts_with('/')) folders.emplace_back(entry);
  }

  for (const std::filesystem::path& folder : folders) {
    const auto has = [&](const char* name) { return ::access((folder / name).c_str(), X_OK) == 0; };
    if (has("initdb") && has("postgres")) return folder;
  }
  throw DatabaseError(
      "PostgreSQL is not installed; install it (apt install postgresql) or give --database-url");
}

std::optional<Account> unprivileged_account(const std::filesystem::path& folder) {
  if (::geteuid() != 0) return std::nullopt;
  struct stat status = {};
  if (::stat(folder.c_str(), &status) == 0 && status.st_uid != 0) {
    return Account{status.st_uid, status.st_gid};
  }
  for (const char* name : {"postgres", "nobody"}) {
    passwd entry = {};
    passwd* found = nullptr;
    std::array<char, 4096> text = {};
    ::getpwnam_r(name, &entry, text.data(), text.size(), &found);
    if (found != nullptr) return Account{entry.pw_uid, entry.pw_gid};
  }
  throw DatabaseError("PostgreSQL cannot run as root, and there is no user postgres or nobody");
}

bool can_reach(const Account& account, const std::filesystem::path& folder) {
  std::filesystem::path above;
  for (const std::filesystem::path& part : folder.parent_path()) {
    above /= part;
    struct stat status = {};
    if (::stat(above.c_str(), &status) != 0) return false;
    mode_t search = status.st_gid == account.group ? S_IXGRP : S_IXOTH;
    if (status.st_uid == account.user) search = S_IXUSR;
    if ((status.st_mode & search) == 0) return false;
  }
  return true;
}

}  // namespace gasworks::store
