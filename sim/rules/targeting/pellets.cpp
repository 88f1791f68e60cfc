#include "sim/rules/targeting/pellets.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/core/math.h"

namespace gasworks::sim {
namespace {

// Bipartite matching by augmenting paths. Handing out pellets first come, first served would refuse
// honest shots at two actors whose outlines overlap.
class PelletMatching {
 public:
  PelletMatching(std::span<ClaimedHit> hits, std::size_t max_hits)
      : hits_(hits), max_hits_(max_hits) {}

  bool take_free(ClaimedHit& hit, PelletSet choices) const {
    for (; choices != 0; choices &= choices - 1) {
      const int pellet = std::countr_zero(choices);
      if (has_hit(pellet, hit.actor) || load(pellet) == max_hits_) continue;
      hit.pellet = pellet;
      return true;
    }
    return false;
  }

  // Moves other hits to other pellets if it must.
  bool take_any(ClaimedHit& hit, PelletSet& tried) const {
    if (take_free(hit, hit.possible & ~tried)) return true;
    for (PelletSet choices = hit.possible; choices != 0; choices &= choices - 1) {
      const int pellet = std::countr_zero(choices);
      const PelletSet bit = PelletSet{1} << pellet;
      if ((tried & bit) != 0 || has_hit(pellet, hit.actor)) continue;
      tried |= bit;
      for (ClaimedHit& holder : hits_) {
        if (holder.pellet != pellet || !take_any(holder, tried)) continue;
        hit.pellet = pellet;
        return true;
      }
    }
    return false;
  }

 private:
  bool has_hit(int pellet, ActorId actor) const {
    return std::ranges::any_of(
        hits_, [&](const ClaimedHit& hit) { return hit.pellet == pellet && hit.actor == actor; });
  }
  std::size_t load(int pellet) const {
    return std::ranges::count(hits_, pellet, &ClaimedHit::pellet);
  }

  std::span<ClaimedHit> hits_;
  std::size_t max_hits_;
};

// `within` is the share of the cone that lies nearer to its axis, and `turn` a share of a circle.
Vec3 direction_in_cone(Aim aim, float spread, double within, double turn) {
  const Vec3 ahead = direction_of(aim);
  if (spread <= 0) return ahead;
  const double off_axis = spread / 2 * std::sqrt(within);
  const double around = 360 * turn;
  const Vec3 right = right_of(aim);
  const Vec3 outward = right * static_cast<float>(cos_degrees(around)) +
                       glm::cross(ahead, right) * static_cast<float>(sin_degrees(around));
  return ahead * static_cast<float>(cos_degrees(off_axis)) +
         outward * static_cast<float>(sin_degrees(off_axis));
}

}  // namespace

Vec3 scatter(Aim aim, float spread, RandomStream& random) {
  const double within = random.next_fraction();
  return direction_in_cone(aim, spread, within, random.next_fraction());
}

// A sunflower's: each is a golden angle on from the one before.
Vec3 place_in_pattern(Aim aim, float spread, std::size_t index, std::size_t count, double turn) {
  constexpr double kGoldenTurn = 0.3819660112501051;
  const auto place = static_cast<double>(index);
  return direction_in_cone(aim, spread, (place + 0.5) / static_cast<double>(count),
                           turn + place * kGoldenTurn);
}

bool assign_pellets(std::span<ClaimedHit> hits, std::size_t max_hits) {
  const PelletMatching matching(hits, max_hits);
  // Certain pellets go first, so that an honest claim gets the hit zones that its client saw.
  for (ClaimedHit& hit : hits) matching.take_free(hit, hit.certain);
  return std::ranges::all_of(hits, [&](ClaimedHit& hit) {
    PelletSet tried = 0;
    return hit.pellet >= 0 || matching.take_any(hit, tried);
  });
}

}  // namespace gasworks::sim
