// What a pack's things used to be called. Only stored profiles and admins still use those names.
#pragma once

#include <string>
#include <vector>

namespace gasworks::content {

// For each thing that was renamed, all its names, from the oldest to the present one.
using NameHistories = std::vector<std::vector<std::string>>;

struct Redirects {
  NameHistories abilities;
  NameHistories attributes;
  NameHistories effects;
  NameHistories items;
  NameHistories pawns;
};

}  // namespace gasworks::content
