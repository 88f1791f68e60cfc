#include "sim/rules/attributes/deferral.h"

#include <algorithm>
#include <utility>

#include "sim/rules/attributes/attribute_values.h"
#include "sim/rules/effects/magnitudes.h"
#include "sim/rules/simulation.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// Of stats derived from derived stats. It keeps catching up well within a chain's depth.
constexpr int kLongestDerivation = 16;

// Whether the values that it passes through leave no mark. A clamp by a bound would (rule A4).
bool only_latest_value_matters(const Pack& pack, const Actor& actor, AttributeId attribute) {
  const AttributeRules& rules = rules_of(pack, actor, attribute);
  return !pack[attribute].linked.bounds_others && !rules.min.attribute && !rules.max.attribute &&
         !rules.tag_at_min && !rules.event_at_min;
}

// Whether it gives the same whenever, and however often, it is worked out from the same captures.
bool is_pure(const Game& game, const Formula& formula) {
  const auto looks_further = [&](const Instruction& each) {
    return each.op == Op::kVariable || each.op == Op::kDataField ||
           (each.op == Op::kCall && !game.function(each.function).self_contained);
  };
  return !game.rolls(formula) &&
         std::ranges::none_of(game.pack()[formula.program].code, looks_further);
}

bool reads_only_base(const Pack& pack, const Formula& formula, AttributeId attribute) {
  return std::ranges::none_of(pack[formula.program].code, [&](const Instruction& each) {
    return each.op == Op::kCapture && !each.capture.snapshot &&
           each.capture.attribute == attribute && each.capture.aspect != Capture::Aspect::kBase;
  });
}

}  // namespace

void Deferral::reserve(std::size_t actors) {
  notes_.reserve(2 * actors);
  being_worked_off_.reserve(2 * actors);
  latest_on_slot_.reserve(actors);
}

bool Deferral::put_off(Simulation& sim, const Actor& actor, AttributeId attribute) {
  const bool modified = find_attribute(actor, attribute)->modified;
  sim.work.spend(price::kGlance * actor.asc.tasks.size());
  if (awaits_values(actor) || sim.pack()[attribute].linked.bounds_others ||
      (modified && !only_latest_value_matters(sim.pack(), actor, attribute))) {
    return false;
  }
  if (!modified && !sim.pack()[attribute].linked.read_live) return true;
  const std::uint32_t note = survey(sim, actor, attribute, 0);
  if (note == kNoNote) return false;
  notes_[note].base_changed = true;
  notes_[note].stale |= modified;
  return true;
}

std::uint32_t Deferral::find(ActorId actor, AttributeId attribute) const {
  std::uint32_t note = actor.slot < latest_on_slot_.size() ? latest_on_slot_[actor.slot] : kNoNote;
  while (note != kNoNote && notes_[note].attribute != attribute) {
    note = notes_[note].earlier_on_actor;
  }
  return note;
}

bool Deferral::is_stale(ActorId actor, AttributeId attribute) const {
  const std::uint32_t note = find(actor, attribute);
  return note != kNoNote && notes_[note].stale;
}

std::uint32_t Deferral::survey(Simulation& sim, const Actor& actor, AttributeId attribute,
                               int depth) {
  // Meeting one that is still being surveyed means that it feeds itself.
  if (const std::uint32_t known = find(actor.id, attribute); known != kNoNote) {
    return notes_[known].surveying ? kNoNote : known;
  }
  if (depth > kLongestDerivation) return kNoNote;
  if (actor.id.slot >= latest_on_slot_.size()) latest_on_slot_.resize(actor.id.slot + 1U, kNoNote);
  const auto note = static_cast<std::uint32_t>(notes_.size());
  notes_.push_back({actor.id, attribute, std::exchange(latest_on_slot_[actor.id.slot], note)});

  if (sim.pack()[attribute].linked.read_live) {
    if (!survey_readers_on(sim, actor, note, depth)) return kNoNote;
    for (const ActorId id : actor.unreplicated.followers) {
      const Actor* follower = sim.find(id);
      if (follower == nullptr || !survey_readers_on(sim, *follower, note, depth)) return kNoNote;
    }
  }
  notes_[note].surveying = false;
  return note;
}

bool Deferral::survey_readers_on(Simulation& sim, const Actor& holder, std::uint32_t read,
                                 int depth) {
  const Pack& pack = sim.pack();
  const ActorId actor = notes_[read].actor;
  const AttributeId attribute = notes_[read].attribute;
  const bool awaited = awaits_values(holder);
  sim.work.spend(price::searching(holder));
  // Its condition may read the other actor.
  if (awaited && holder.id != actor) return false;
  // A follower with nothing left to follow is dropped by the next change, which so leaves a mark.
  bool still_follows = holder.id == actor;
  for (const ActiveEffect& active : holder.asc.effects) {
    if (!follows(pack, holder, active, actor)) continue;
    still_follows = true;
    const GameplayEffect& effect = pack[active.spec.effect];
    sim.work.spend(price::kReader * (effect.modifiers.size() + effect.grants.size()));
    if (lends_by(pack, effect, {attribute, {}})) return false;
    for (const Modifier& modifier : effect.modifiers) {
      if (!reads_live(pack, modifier.magnitude, {attribute, {}})) continue;
      if (!is_pure(sim.game(), modifier.magnitude)) return false;
      if (active.inhibited || !effect.holds_modifiers()) continue;
      if (awaited || !only_latest_value_matters(pack, holder, modifier.attribute)) return false;
      const bool is_share_of_own_base = holder.id == actor && modifier.attribute == attribute &&
                                        reads_only_base(pack, modifier.magnitude, attribute);
      const std::uint32_t derived =
          is_share_of_own_base ? read : survey(sim, holder, modifier.attribute, depth + 1);
      if (derived == kNoNote) return false;
      notes_[derived].stale = true;
    }
  }
  return still_follows;
}

void Deferral::work_off(Simulation& sim) {
  for (const Note& note : notes_) latest_on_slot_[note.actor.slot] = kNoNote;
  notes_.swap(being_worked_off_);
  // It is no part of the chain that happens to have asked for it.
  const ReactionChain interrupted = std::exchange(sim.chain, {});
  const bool was_allowed = std::exchange(allowed_, false);
  for (const Note& note : being_worked_off_) {
    if (!note.base_changed) continue;
    Actor& actor = *sim.find(note.actor);
    if (note.stale) recompute_attribute(sim, actor, note.attribute, nullptr);
    if (sim.pack()[note.attribute].linked.read_live) {
      refresh_readers(sim, actor, {note.attribute, {}});
    }
  }
  allowed_ = was_allowed;
  sim.chain = interrupted;
  being_worked_off_.clear();
}

MayDefer::MayDefer(Simulation& sim) : deferral_(sim.deferral) {
  deferral_.allowed_ = !sim.options().tracing;
}

UpToDate::UpToDate(Simulation& sim)
    : deferral_(sim.deferral), was_allowed_(std::exchange(deferral_.allowed_, false)) {
  deferral_.catch_up(sim);
}

}  // namespace gasworks::sim
