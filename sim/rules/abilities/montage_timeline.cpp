#include "sim/rules/abilities/montage_timeline.h"

#include <algorithm>
#include <cmath>

#include "sim/rules/simulation.h"

namespace gasworks::sim {
namespace {

// Where playing on from `position` stops being a straight run: a jump, or the end.
Milestone end_of_run(const Montage& montage, Duration position) {
  const std::vector<MontageSection>& sections = montage.sections;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const Duration end = i + 1 < sections.size() ? sections[i + 1].start : montage.length;
    if (end <= position) continue;
    if (sections[i].ends) return {Milestone::Kind::kEnd, end};
    if (!sections[i].next) continue;
    if (const MontageSection* next = find_by(sections, &MontageSection::name, sections[i].next)) {
      return {Milestone::Kind::kJump, end, next->start};
    }
  }
  return {Milestone::Kind::kEnd, montage.length};
}

}  // namespace

Milestone next_milestone(const Montage& montage, const MontagePlayback& playback) {
  const Milestone end = end_of_run(montage, playback.position);
  Milestone next = end;
  if (end.kind == Milestone::Kind::kEnd && !playback.blending_out) {
    next = {Milestone::Kind::kBlendOut,
            std::max(end.position - montage.blend_out, playback.position)};
  }
  if (playback.next_notify < montage.notifies.size()) {
    const Duration at = montage.notifies[playback.next_notify].at;
    // A notify on a section's boundary belongs to the section that starts there.
    const bool within_run = at < end.position || end.position == montage.length;
    if (within_run && at <= next.position) return {Milestone::Kind::kNotify, at};
  }
  return next;
}

void seek_montage(Simulation& sim, Actor& actor, Duration position) {
  MontagePlayback& playback = actor.asc.montage;
  const std::vector<MontageNotify>& notifies = sim.pack()[playback.montage].notifies;
  playback.since = sim.now();
  playback.position = position;
  playback.blending_out = false;
  playback.next_notify = static_cast<std::uint32_t>(
      std::count_if(notifies.begin(), notifies.end(),
                    [position](const MontageNotify& notify) { return notify.at < position; }));
  schedule_milestone(sim, actor);
}

void schedule_milestone(Simulation& sim, Actor& actor) {
  const MontagePlayback& playback = actor.asc.montage;
  const Milestone next = next_milestone(sim.pack()[playback.montage], playback);
  // From where the run began, so that rounding never accumulates.
  const Time due =
      playback.since + from_seconds(to_seconds(next.position - playback.position) / playback.rate);
  cancel_timer(actor.timers, TimerKind::kTask, playback.task);
  schedule(sim, &actor, due, TimerKind::kTask, playback.task);
}

void report_montage(Simulation& sim, const Actor& actor, MontageChanged::Kind kind) {
  const MontagePlayback& playback = actor.asc.montage;
  const Task* task = find_task(actor, playback.task);
  const Activation* activation =
      task != nullptr ? find_activation(actor, task->activation) : nullptr;
  sim.report(MontageChanged{actor.id, playback.montage, kind,
                            activation != nullptr ? activation->key : 0,
                            playback.position_at(sim.now()), playback.rate});
}

void stop_montage(Simulation& sim, Actor& actor, MontageChanged::Kind kind) {
  if (actor.asc.montage.montage) report_montage(sim, actor, kind);
  actor.asc.montage = {};
}

void jump_montage(Simulation& sim, Actor& actor, Duration position) {
  seek_montage(sim, actor, position);
  report_montage(sim, actor, MontageChanged::Kind::kJumped);
}

}  // namespace gasworks::sim
