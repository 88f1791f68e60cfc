#include "sim/rules/invariants.h"

#include <algorithm>

#include "sim/core/assert.h"
#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

constexpr std::size_t kActorsExaminedPerTick = 4;

template <class Element, class Key>
bool rises_strictly(const std::vector<Element>& list, Key Element::*key) {
  const auto is_misplaced = [key](const Element& a, const Element& b) {
    return !(a.*key < b.*key);
  };
  return std::adjacent_find(list.begin(), list.end(), is_misplaced) == list.end();
}

void assert_timers(const TimerList& timers, Time now) {
  GASWORKS_ASSERT(std::ranges::is_sorted(timers, {}, &Timer::due));
  GASWORKS_ASSERT(timers.empty() || timers.front().due > now);
}

void assert_counts(const TagCounts& counts) {
  GASWORKS_ASSERT(rises_strictly(counts.entries, &TagCount::tag));
  for (const TagCount& entry : counts.entries) GASWORKS_ASSERT(entry.count > 0);
}

void assert_lists(const Actor& actor, Time now) {
  const AbilitySystem& asc = actor.asc;
  assert_timers(actor.timers, now);
  for (const TagCounts* counts : {&asc.tags, &asc.loose_tags, &asc.blocks, &asc.active_cues}) {
    assert_counts(*counts);
  }
  GASWORKS_ASSERT(rises_strictly(asc.attributes, &AttributeValue::attribute));
  GASWORKS_ASSERT(rises_strictly(asc.effects, &ActiveEffect::handle));
  GASWORKS_ASSERT(asc.effects.empty() || asc.effects.back().handle <= Handle{actor.handles});
  for (const ActiveEffect& active : asc.effects) GASWORKS_ASSERT(active.stacks > 0);
  for (const Activation& activation : asc.activations) {
    GASWORKS_ASSERT(!activation.ending && activation.running_lists == 0);
  }
  for (const Task& task : asc.tasks) {
    GASWORKS_ASSERT(find_activation(actor, task.activation) != nullptr);
  }
}

}  // namespace

void assert_invariants(const Simulation& sim) {
  // A client's state is whatever it was sent, and one that ran out of work is to be thrown away.
  if (!sim.is_authority() || sim.work.exhausted()) return;
  const MatchState& state = sim.state;
  GASWORKS_ASSERT(sim.chain.depth == 0);
  assert_timers(state.timers, state.now);

  const std::size_t turns = state.actors.size() / kActorsExaminedPerTick + 1;
  std::uint64_t effects = 0;
  std::size_t slot = 0;
  for (const Actor& actor : state.actors) {
    GASWORKS_ASSERT(actor.exists ? actor.id.slot == slot : slot >= state.first_free_slot);
    effects += actor.asc.effects.size();
    if (slot++ % turns == state.tick % turns) assert_lists(actor, state.now);
  }
  GASWORKS_ASSERT(effects == state.active_effects);
}

}  // namespace gasworks::sim
