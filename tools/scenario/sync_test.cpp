#include "tools/scenario/sync_test.h"

#include <utility>

#include "wire/match_state.h"

namespace gasworks::scenario {

std::optional<std::string> run_twice(sim::Simulation& sim,
                                     const std::shared_ptr<const sim::Game>& game,
                                     const std::function<void(sim::Simulation&)>& step) {
  wire::DecodedMatch restored;
  if (const wire::Problem problem = wire::decode_match(wire::encode_match(sim), *game, restored)) {
    return "the match cannot be restored from its bytes: " + *problem;
  }
  sim::Simulation twin(game, restored.options);
  twin.state = std::move(restored.state);
  twin.witness = sim.witness;
  twin.clear_reports();

  const std::size_t events_before = sim.events.size();
  step(sim);
  step(twin);
  if (wire::hash_state(sim.state) != wire::hash_state(twin.state)) {
    return "run again from a restored copy of the state, this step gave another hash";
  }
  if (sim.events.size() - events_before != twin.events.size()) {
    return "run again from a restored copy of the state, this step reported other events";
  }
  return std::nullopt;
}

}  // namespace gasworks::scenario
