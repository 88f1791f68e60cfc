#include "tools/scenario/sync_test.h"

#include "wire/slice.h"

namespace gasworks::scenario {

std::optional<std::string> run_twice(sim::Simulation& sim,
                                     const std::shared_ptr<const sim::Game>& game,
                                     const std::function<void(sim::Simulation&)>& step) {
  sim::Simulation twin(game, sim.options());
  twin.state = sim.state;
  twin.clear_reports();
  wire::SliceImage image;
  for (sim::Actor& actor : twin.state.actors) {
    if (!actor.exists) continue;
    wire::encode_slice(actor, image);
    sim::Actor restored;
    if (const wire::Problem problem = wire::decode_slice(image, sim.pack(), restored)) {
      return "an actor cannot be restored from its slice: " + std::string(*problem);
    }
    restored.unreplicated = actor.unreplicated;
    actor = std::move(restored);
  }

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
