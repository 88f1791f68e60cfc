// How a file that cannot be played is refused.
#pragma once

#include <stdexcept>

namespace gasworks::replay {

class BadReplay : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gasworks::replay
