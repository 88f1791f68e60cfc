// What this process takes of the machine.
#pragma once

namespace gasworks::ops {

struct ProcessUsage {
  double cpu_seconds = 0;
  double resident_bytes = 0;
  double virtual_bytes = 0;
  double open_files = 0;
  double max_files = 0;
};

// What /proc does not tell stays 0.
ProcessUsage read_process_usage();

// The cores that the process may run on.
int usable_cores();

// Each connection is a file, and the usual soft limit is 1024.
void raise_open_file_limit();

}  // namespace gasworks::ops
