// A montage is only a timeline here (rule M1).
#pragma once

#include <string>
#include <vector>

#include "sim/core/ids.h"
#include "sim/core/time.h"

namespace gasworks::sim {

struct MontageNotify {
  Duration at{};
  TagId event;
};

// It lasts until the next section starts, and then runs on into that one, unless it says otherwise.
struct MontageSection {
  NameId name;
  Duration start{};
  NameId next;
  // The montage ends with it.
  bool ends = false;
};

struct Montage {
  std::string name;
  Duration length{};
  Duration blend_out{};
  // Both in order of time.
  std::vector<MontageSection> sections;
  std::vector<MontageNotify> notifies;
};

}  // namespace gasworks::sim
