// An actor's rolls, which only the server knows (rule T4).
#pragma once

#include <cstdint>
#include <string_view>

#include "sim/core/list.h"
#include "sim/core/random.h"

namespace gasworks::sim {

// A roll is a keyed hash of its purpose and its number. So no result tells anything of another, and
// neither the moment nor the rolls for other purposes change what comes next.
struct Luck {
  struct Stream {
    std::uint64_t purpose = 0;
    std::uint64_t rolls = 0;
  };

  std::uint64_t key = 0;
  List<Stream, 4> streams;

  // A purpose is the name of an ability, an effect or a pawn. Ids would differ between releases.
  std::uint64_t peek(std::string_view purpose) const;
  std::uint64_t roll(std::string_view purpose);
};

}  // namespace gasworks::sim
