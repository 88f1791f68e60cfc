// Asks Linux about this process.
#include "server/ops/process_usage.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>

namespace gasworks::ops {

ProcessUsage read_process_usage() {
  ProcessUsage usage;
  timespec cpu{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
  usage.cpu_seconds = static_cast<double>(cpu.tv_sec) + static_cast<double>(cpu.tv_nsec) / 1e9;

  std::ifstream("/proc/self/statm") >> usage.virtual_bytes >> usage.resident_bytes;
  const auto page_bytes = static_cast<double>(sysconf(_SC_PAGESIZE));
  usage.virtual_bytes *= page_bytes;
  usage.resident_bytes *= page_bytes;

  std::error_code error;
  for (std::filesystem::directory_iterator file("/proc/self/fd", error), end; file != end;
       file.increment(error)) {
    usage.open_files += 1;
  }
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) usage.max_files = static_cast<double>(files.rlim_cur);
  return usage;
}

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void raise_open_file_limit() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace gasworks::ops
