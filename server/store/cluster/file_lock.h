// Locks that the kernel frees when their holders die, however they die.
#pragma once

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <system_error>
#include <thread>

#include "server/store/descriptor.h"
#include "server/store/error.h"

namespace gasworks::store {

inline Descriptor open_or_throw(const std::filesystem::path& path, int flags) {
  Descriptor file(::open(path.c_str(), flags | O_CLOEXEC, 0600));
  if (file.is_open()) return file;
  const std::string cause = std::generic_category().message(errno);
  throw DatabaseError("cannot open " + path.string() + ": " + cause);
}

// The lock lasts until every copy of the descriptor is closed, in child processes too.
inline bool lock_within(const Descriptor& file, std::chrono::milliseconds patience) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (::flock(file.number(), LOCK_EX | LOCK_NB) != 0) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{10});
  }
  return true;
}

}  // namespace gasworks::store
