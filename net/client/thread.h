#pragma once

#ifndef _WIN32
#include <pthread.h>
#endif

#include <cstdint>
#include <functional>
#include <optional>

namespace gasworks::net {

// Unlike std::thread's, its failure to start is no exception, which would end a game that has none.
class Thread {
 public:
  // Nothing if the system has no more to give.
  static std::optional<Thread> start(std::function<void()> work);

  // Call one of the two, once.
  void join();
  void detach();

 private:
  Thread() = default;

#ifdef _WIN32
  std::uintptr_t handle_ = 0;
#else
  pthread_t handle_{};
#endif
};

}  // namespace gasworks::net
