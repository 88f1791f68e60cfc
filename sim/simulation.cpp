#include "sim/simulation.h"

#include "sim/tick.h"
#include "sim/world/world.h"

namespace gasworks::sim {

Simulation::Simulation(std::shared_ptr<const Game> game, const SimulationOptions& options)
    : game_(std::move(game)), options_(options) {
  if (!is_authority()) return;
  begin_match(*this);
  settle(*this);
}

}  // namespace gasworks::sim
