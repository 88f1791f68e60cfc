#include "net/client/thread.h"

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#endif

#include <memory>
#include <utility>

namespace gasworks::net {
namespace {

using Work = std::function<void()>;

void run_and_delete(void* work) { (*std::unique_ptr<Work>(static_cast<Work*>(work)))(); }

}  // namespace

std::optional<Thread> Thread::start(Work work) {
  auto owned = std::make_unique<Work>(std::move(work));
  Thread thread;
#ifdef _WIN32
  const auto enter = [](void* given) { return run_and_delete(given), 0U; };
  thread.handle_ = _beginthreadex(nullptr, 0, enter, owned.get(), 0, nullptr);
  if (thread.handle_ == 0) return std::nullopt;
#else
  const auto enter = [](void* given) -> void* { return run_and_delete(given), nullptr; };
  if (pthread_create(&thread.handle_, nullptr, enter, owned.get()) != 0) return std::nullopt;
#endif
  // The thread has it now.
  [[maybe_unused]] const Work* handed_over = owned.release();
  return thread;
}

#ifdef _WIN32
void Thread::join() {
  WaitForSingleObject(reinterpret_cast<HANDLE>(handle_), INFINITE);
  detach();
}
void Thread::detach() { CloseHandle(reinterpret_cast<HANDLE>(handle_)); }
#else
void Thread::join() { pthread_join(handle_, nullptr); }
void Thread::detach() { pthread_detach(handle_); }
#endif

}  // namespace gasworks::net
