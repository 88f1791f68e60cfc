// Running step lists, and resuming the tasks that they start.
#pragma once

#include "sim/abilities/ability_context.h"

namespace gasworks::sim {

// Runs until the list ends or holds. An ability with no step or task left then ends (rule B6).
void run_list(AbilityContext context, StepId first);

// Does nothing if the task has finished.
void signal_task(Simulation& sim, Actor& actor, Handle task, const Signal& signal);

// Reaches the tasks that listen for it now, oldest first: of one activation, or else of all.
// Returns whether there was one.
bool signal_tasks(Simulation& sim, Actor& actor, const Signal& signal,
                  Handle activation = Handle::kNone);

}  // namespace gasworks::sim
