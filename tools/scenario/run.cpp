#include "tools/scenario/run.h"

#include "sim/rules/simulation.h"
#include "tools/scenario/stage.h"

namespace gasworks::scenario {

std::vector<std::string> run_scenario(const ScenarioFile& file, const Scenario& scenario,
                                      const RunOptions& options) {
  sim::Simulation sim(file.game, {.level = scenario.level,
                                  .tick_rate = options.tick_rate,
                                  .seed = scenario.seed,
                                  .tracing = options.explain != nullptr});
  Stage stage(sim, file, scenario, options);
  for (const ScenarioStep& step : scenario.steps) {
    if (stage.failed() || !stage.begin(step)) break;
    const auto* wait = std::get_if<Wait>(&step.action);
    const sim::Tick times = wait != nullptr ? wait->ticks(options.tick_rate) : 1;
    for (sim::Tick done = 0; done < times && !stage.failed(); ++done) {
      sim.clear_reports();
      stage.forget_reports();
      stage.carry_out(step);
    }
  }
  return stage.failures();
}

}  // namespace gasworks::scenario
