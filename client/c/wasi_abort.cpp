// How libc++ says why it aborts, such as for want of memory. Its own two functions would bring
// printf, for which the host would also have to give fd_seek and fd_close.
#ifdef __wasi__

#include <unistd.h>

#include <__verbose_abort>
#include <cstdlib>
#include <cstring>

// The words before the first argument say enough.
extern "C" [[noreturn]] void abort_message(const char* format, ...) {
  ::write(STDERR_FILENO, format, std::strcspn(format, "%"));
  std::abort();
}

void std::__libcpp_verbose_abort(const char* format, ...) { abort_message(format); }

#endif
