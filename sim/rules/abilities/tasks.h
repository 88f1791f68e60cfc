// Running step lists, and resuming the tasks that they start.
#pragma once

#include "sim/rules/abilities/ability_context.h"

namespace gasworks::sim {

// Keeps an activation from running out of steps until `finish`. When the last one finishes, an
// ability with no task left ends (rule B6).
class RunningList {
 public:
  explicit RunningList(const AbilityContext& context);
  RunningList(const RunningList&) = delete;
  RunningList& operator=(const RunningList&) = delete;

  // Not the destructor's job, since ending an ability runs a studio's steps, which may throw.
  void finish() const;

 private:
  const AbilityContext& context_;
};

// Runs until the list ends or holds.
void run_list(AbilityContext context, StepId first);

// Does nothing if the task has finished.
void signal_task(Simulation& sim, Actor& actor, Handle task, const Signal& signal);

// Erases it and its timer, and tells nobody.
void erase_task(Actor& actor, Handle task);

// Reaches the tasks that listen for it now, oldest first: of one activation, or else of all.
// Returns whether there was one.
bool signal_tasks(Simulation& sim, Actor& actor, const Signal& signal,
                  Handle activation = Handle::kNone);

}  // namespace gasworks::sim
