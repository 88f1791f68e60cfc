// Scene::search: branch and bound in the tree of the present.
#include <algorithm>
#include <array>

#include "sim/rules/simulation.h"
#include "sim/rules/targeting/scene.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

struct TreeSearch {
  const PositionHistory::Present& present;
  const Ranking& ranking;
  Team own_team;
  ActorFilter::Relation side;
  const Rank& to_beat;
  // How far a centre may be. The extra centimetre keeps rounding from losing a capsule that only
  // just touches.
  float furthest = ranking.reach() + present.largest_extent + 1;
  std::size_t ranked = 0;

  template <class Show>
  void run(const Show& show) {
    const ActorTree::Node* root = present.tree.root();
    if (root != nullptr && best_in(*root) < to_beat) descend(*root, show);
    for (const std::uint16_t slot : present.strays) {
      const PositionSample& sample = present.samples[slot];
      if (rank_of({sample.position, slot, sample.team}) < to_beat) show(slot);
    }
  }

  template <class Show>
  void descend(const ActorTree::Node& node, const Show& show) {
    if (node.is_leaf()) return show_best_first(present.tree.entries_of(node), show);
    const auto children = present.tree.children_of(node);
    const std::array best{best_in(children[0]), best_in(children[1])};
    const std::size_t first = best[1] < best[0] ? 1 : 0;
    if (best[first] < to_beat) descend(children[first], show);
    if (best[1 - first] < to_beat) descend(children[1 - first], show);
  }

  // Looking at an actor is the dear part, and the best one most often rules out the rest.
  template <class Show>
  void show_best_first(std::span<const ActorTree::Entry> entries, const Show& show) {
    std::array<Rank, ActorTree::kLeafSize> ranks;
    auto end = ranks.begin();
    for (const ActorTree::Entry& entry : entries) {
      *end = rank_of(entry);
      end += *end < to_beat ? 1 : 0;
    }
    while (end != ranks.begin()) {
      const auto best = std::min_element(ranks.begin(), end);
      if (!(*best < to_beat)) return;
      if (!contains(present.strays, best->slot())) show(best->slot());
      *best = *--end;
    }
  }

  Rank rank_of(const ActorTree::Entry& entry) {
    ++ranked;
    if (!may_be_on_side(entry.team, entry.team)) return kBeatenByAll;
    return within_reach(ranking.of(entry.position, entry.slot));
  }

  Rank best_in(const ActorTree::Node& node) {
    ++ranked;
    if (!may_be_on_side(node.lowest_team, node.highest_team)) return kBeatenByAll;
    return within_reach(ranking.best_within(node.low, node.high, node.lowest_slot, furthest));
  }

  Rank within_reach(Rank rank) const { return rank.distance() <= furthest ? rank : kBeatenByAll; }

  bool may_be_on_side(Team lowest, Team highest) const {
    if (side == ActorFilter::Relation::kAllies) return lowest <= own_team && own_team <= highest;
    return side == ActorFilter::Relation::kAny || own_team == 0 || lowest != own_team ||
           highest != own_team;
  }
};

}  // namespace

void Scene::search(const Ranking& ranking, const Actor& owner, ActorFilter::Relation side,
                   const Rank& to_beat, const std::function<void(const Sighting&)>& visit) const {
  // Only the server's present is asked often enough to be worth a tree.
  if (past_ || sim_->state.history.empty() || sim_->work.exhausted()) {
    for (const Sighting& each : near(ranking.origin(), ranking.origin(), ranking.reach())) {
      visit(each);
    }
    return;
  }
  const PositionHistory::Present present = sim_->state.history.present(sim_->work);
  TreeSearch search{present, ranking, owner.team, side, to_beat};
  search.run([&](std::uint16_t slot) {
    spend(price::kCandidate);
    const auto sighting = sight(present.samples[slot].actor);
    if (sighting && !sighting->box) visit(*sighting);
  });
  for (const ActorId barrier : sim_->state.world.barriers) {
    spend(price::kBody);
    if (const auto sighting = is_box(barrier) ? sight(barrier) : std::nullopt) visit(*sighting);
  }
  spend(price::kQuery + price::kRank * search.ranked);
}

}  // namespace gasworks::sim
