#include "sim/rules/simulation.h"

#include "sim/rules/tick.h"
#include "sim/rules/world/world.h"
#include "sim/state/prices.h"

namespace gasworks::sim {

Simulation::Simulation(std::shared_ptr<const Game> game, const SimulationOptions& options)
    : work(game->pack()), game_(std::move(game)), options_(options) {
  if (!is_authority()) return;
  work.allow(options.starting_work);
  begin_match(*this);
  settle(*this);
}

Event& Simulation::add_event() {
  work.spend(price::kReport);
  Event& event = events.emplace_back();
  event.at = state.now;
  event.depth = static_cast<std::uint8_t>(chain.depth);
  return event;
}

}  // namespace gasworks::sim
