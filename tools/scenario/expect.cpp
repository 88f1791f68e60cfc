#include "tools/scenario/expect.h"

#include <cmath>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "tools/scenario/wording.h"

namespace gasworks::scenario {
namespace {

using Mismatch = std::optional<std::string>;

Mismatch unless(bool holds, const std::string& expected, std::string_view found) {
  if (holds) return std::nullopt;
  return "expected " + expected + ", found " + std::string(found);
}

bool is_near(double found, double expected, double within) {
  // The slack keeps a difference of exactly `within` inside, whichever way the floats rounded.
  const double slack = std::min(std::abs(expected) * 1e-7, within / 10) + 1e-9;
  return std::abs(found - expected) <= within + slack || found == sim::round_coarsely(expected);
}

Mismatch compare_number(const Expectation& expected, const std::string& subject, double found) {
  return unless(is_near(found, expected.number, expected.within),
                subject + ' ' + short_number(expected.number), short_number(found));
}

Mismatch compare_attribute(const Expectation& expected, const sim::Pack& pack,
                           const sim::Actor& actor) {
  const bool base = expected.kind == Expectation::Kind::kBase;
  const std::string subject = (base ? "base " : "") + pack[expected.attribute].name;
  if (const sim::AttributeValue* value = sim::find_attribute(actor, expected.attribute)) {
    return compare_number(expected, subject, base ? value->base : value->current);
  }
  return unless(false, subject + ' ' + short_number(expected.number), "no such attribute");
}

std::string held_tags(const sim::Pack& pack, const sim::Actor& actor) {
  const std::vector<sim::TagCount>& held = actor.asc.tags.entries;
  std::string names;
  for (const sim::TagCount& entry : held) {
    const bool is_parent = std::ranges::any_of(
        held, [&](const sim::TagCount& other) { return pack[other.tag].parent == entry.tag; });
    if (!is_parent) names += (names.empty() ? "" : ", ") + pack[entry.tag].name;
  }
  return '[' + names + ']';
}

Mismatch compare_state(const Expectation& expected, const sim::Pack& pack, const std::string& state,
                       bool found) {
  const auto words = [&](bool truth) { return (truth ? "" : "not ") + state; };
  return unless(found == expected.truth, pack[expected.ability].name + ' ' + words(expected.truth),
                "it " + words(found));
}

Mismatch compare_position(const Expectation& expected, sim::Vec3 found) {
  bool holds = true;
  for (int axis = 0; axis < 3; ++axis) {
    holds = holds && is_near(found[axis], expected.point[axis], expected.within);
  }
  return unless(
      holds, "position " + point_text(expected.point) + " within " + short_number(expected.within),
      point_text(found));
}

}  // namespace

void record_event(const sim::Event& event, ActorRecords& records) {
  if (const auto* attempt = std::get_if<sim::ActivationVerdict>(&event.what)) {
    records[attempt->actor].activation = sim::name_of(attempt->result);
  } else if (const auto* verdict = std::get_if<sim::TargetDataVerdict>(&event.what)) {
    records[verdict->actor].target_data =
        verdict->replaced ? "replaced" : sim::name_of(verdict->result);
  } else if (const auto* cue = std::get_if<sim::CueFired>(&event.what)) {
    if (cue->kind != sim::CueFired::Kind::kRemoved) ++records[cue->actor].cues[cue->cue];
  } else if (const auto* fault = std::get_if<sim::Fault>(&event.what)) {
    ++records[fault->actor].faults;
  }
}

std::optional<std::string> find_mismatch(const Expectation& expectation, const sim::Simulation& sim,
                                         const sim::Actor& actor, const ActorRecord& record) {
  using Kind = Expectation::Kind;
  const Expectation& e = expectation;
  const sim::Pack& pack = sim.pack();
  switch (e.kind) {
    case Kind::kAttribute:
    case Kind::kBase:
      return compare_attribute(e, pack, actor);
    case Kind::kTag:
      return unless(actor.asc.tags.has(e.tag) == e.truth,
                    (e.truth ? "the tag " : "no tag ") + pack[e.tag].name, held_tags(pack, actor));
    case Kind::kStacks:
      return compare_number(e, "stacks of " + pack[e.effect].name,
                            sim::count_stacks(actor, e.effect));
    case Kind::kActive:
      return compare_state(e, pack, "active", sim::is_active(actor, e.ability));
    case Kind::kGranted:
      return compare_state(e, pack, "granted", sim::find_ability(actor, e.ability) != nullptr);
    case Kind::kCooldown:
      return compare_number(e, "cooldown of " + pack[e.ability].name,
                            sim::to_seconds(sim::cooldown_left(sim, actor, e.ability)));
    case Kind::kCharges:
      return compare_number(e, "charges of " + pack[e.ability].name,
                            sim::charges_left(pack, actor, e.ability));
    case Kind::kActivation:
      return unless(record.activation == e.word, "activation " + e.word, record.activation);
    case Kind::kTargetData:
      return unless(record.target_data == e.word, "target data " + e.word, record.target_data);
    case Kind::kPosition:
      return compare_position(e, actor.body.position);
    case Kind::kEquipped:
      return compare_number(e, "equipped slot", actor.equipped);
    case Kind::kCues:
      return compare_number(e, "count of " + pack[e.tag].name,
                            record.cues.contains(e.tag) ? record.cues.at(e.tag) : 0);
    case Kind::kActiveCues: {
      const auto* cue = sim::find_by(actor.asc.active_cues.entries, &sim::TagCount::tag, e.tag);
      return compare_number(e, "active count of " + pack[e.tag].name,
                            cue != nullptr ? cue->count : 0);
    }
    case Kind::kScore:
      return compare_number(e, "score", actor.world.score);
    case Kind::kFaults:
      return compare_number(e, "faults", record.faults);
  }
  return std::nullopt;
}

}  // namespace gasworks::scenario
