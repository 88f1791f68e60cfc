#include "tools/scenario/expect.h"

#include <cmath>

#include "sim/pack/precision.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/abilities/commit.h"
#include "sim/rules/actors/inventory.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "tools/scenario/sight.h"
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

bool holds(const Amount& amount, double found, double within) {
  const auto is_at = [&](double limit) { return is_near(found, limit, within); };
  return (!amount.exactly || is_at(*amount.exactly)) && (!amount.above || found > *amount.above) &&
         (!amount.below || found < *amount.below) &&
         (!amount.at_least || found > *amount.at_least || is_at(*amount.at_least)) &&
         (!amount.at_most || found < *amount.at_most || is_at(*amount.at_most));
}

std::string amount_text(const Amount& amount) {
  std::string text;
  for (const auto& [words, limit] : {std::pair("", amount.exactly),
                                     {"above ", amount.above},
                                     {"at least ", amount.at_least},
                                     {"at most ", amount.at_most},
                                     {"below ", amount.below}}) {
    if (limit) text += (text.empty() ? "" : " and ") + (words + short_number(*limit));
  }
  return text;
}

Mismatch compare_number(const Expectation& expected, const std::string& subject, double found) {
  return unless(holds(expected.amount, found, expected.within),
                subject + ' ' + amount_text(expected.amount), short_number(found));
}

Mismatch compare_attribute(const Expectation& expected, const sim::Pack& pack,
                           const sim::Actor& actor) {
  const bool base = expected.kind == Expectation::Kind::kBase;
  const std::string subject = (base ? "base " : "") + pack[expected.attribute].name;
  if (const sim::AttributeValue* value = sim::find_attribute(actor, expected.attribute)) {
    return compare_number(expected, subject, base ? value->base : value->current);
  }
  return unless(false, subject + ' ' + amount_text(expected.amount), "no such attribute");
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
  bool is_there = true;
  std::string text;
  for (int axis = 0; axis < 3; ++axis) {
    is_there = is_there && holds(expected.point[axis], found[axis], expected.within);
    text += (axis == 0 ? "" : ", ") + amount_text(expected.point[axis]);
  }
  return unless(is_there, "position [" + text + "] within " + short_number(expected.within),
                point_text(found));
}

Mismatch compare_slot(const Expectation& expected, const sim::Pack& pack, const sim::Actor& actor) {
  const sim::InventorySlot held = sim::read_slot(pack, actor, expected.index);
  const std::string slot = "in slot " + std::to_string(expected.index);
  const auto name_of = [&](sim::ItemId item) { return item ? pack[item].name : "nothing"; };
  if (expected.kind == Expectation::Kind::kSlotItem) {
    return unless(held.item == expected.item, name_of(expected.item) + ' ' + slot,
                  name_of(held.item));
  }
  if (expected.kind == Expectation::Kind::kSlotCount)
    return compare_number(expected, "count " + slot, held.item ? held.count : 0);
  const std::string subject = pack[expected.attribute].name + ' ' + slot;
  for (const auto& [attribute, base] : held.attributes) {
    if (attribute == expected.attribute) return compare_number(expected, subject, base);
  }
  return unless(false, subject + ' ' + amount_text(expected.amount), "no such attribute");
}

double count_actors(const sim::Simulation& sim, sim::PawnId pawn, sim::ActorId summoner) {
  return static_cast<double>(
      std::count_if(sim.state.actors.begin(), sim.state.actors.end(), [&](const sim::Actor& each) {
        return each.exists && each.pawn == pawn && (!summoner || each.world.summoner == summoner);
      }));
}

int count_drops(const sim::Simulation& sim, sim::ItemId item) {
  int count = 0;
  for (const sim::ActorId drop : sim.state.world.drops)
    count += sim::count_items(*sim.find(drop), item);
  return count;
}

Mismatch compare_with_other(const Expectation& expected, const Scene& scene,
                            const sim::Actor& actor) {
  const ActorIndex index = expected.other.value_or(0);
  const std::string& name = scene.actors[index].name;
  const sim::Actor* other = scene.sim.find(scene.cast[index]);
  if (expected.kind == Expectation::Kind::kGone) {
    return unless((other == nullptr) == expected.truth,
                  name + (expected.truth ? " gone" : " present"),
                  other != nullptr ? "it present" : "it gone");
  }
  if (other == nullptr) return name + " has despawned";
  if (expected.kind == Expectation::Kind::kDistance) {
    return compare_number(expected, "distance to " + name,
                          glm::distance(actor.body.position, other->body.position));
  }
  const bool is_seen = sees(scene.sim, actor, *other);
  return unless(is_seen == expected.truth, name + (expected.truth ? " seen" : " not seen"),
                is_seen ? "it seen" : "it not seen");
}

std::string winner_of(const Scene& scene) {
  const sim::WorldState& world = scene.sim.state.world;
  if (!world.ended) return "undecided";
  if (world.result.winning_team != 0) return "team " + std::to_string(world.result.winning_team);
  if (!world.result.winner) return "draw";
  const auto named = std::ranges::find(scene.cast, world.result.winner);
  return named != scene.cast.end() ? scene.actors[named - scene.cast.begin()].name
                                   : "an actor with no name";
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

std::optional<std::string> find_mismatch(const Expectation& expectation, const Scene& scene,
                                         const sim::Actor& actor, const ActorRecord& record) {
  using Kind = Expectation::Kind;
  const Expectation& e = expectation;
  const sim::Simulation& sim = scene.sim;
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
    case Kind::kLevel: {
      const sim::AbilitySpec* spec = sim::find_ability(actor, e.ability);
      return compare_number(e, "level of " + pack[e.ability].name,
                            spec != nullptr ? spec->level : 0);
    }
    case Kind::kItems:
      return compare_number(e, "count of " + pack[e.item].name, sim::count_items(actor, e.item));
    case Kind::kSlotItem:
    case Kind::kSlotCount:
    case Kind::kSlotAttribute:
      return compare_slot(e, pack, actor);
    case Kind::kDrops:
      return compare_number(e, "drops of " + pack[e.item].name, count_drops(sim, e.item));
    case Kind::kTeam:
      return compare_number(e, "team", actor.team);
    case Kind::kPawn:
      return unless(actor.pawn == e.pawn, "pawn " + pack[e.pawn].name, pack[actor.pawn].name);
    case Kind::kSummons:
      return compare_number(e, "summons of " + pack[e.pawn].name,
                            count_actors(sim, e.pawn, actor.id));
    case Kind::kPawns:
      return compare_number(e, "count of " + pack[e.pawn].name, count_actors(sim, e.pawn, {}));
    case Kind::kGone:
    case Kind::kSees:
    case Kind::kDistance:
      return compare_with_other(e, scene, actor);
    case Kind::kTeamScore:
      return compare_number(e, "score of team " + std::to_string(e.index),
                            sim.state.world.team_scores[e.index - 1]);
    case Kind::kWinner:
      return unless(winner_of(scene) == e.word, "winner " + e.word, winner_of(scene));
  }
  return std::nullopt;
}

}  // namespace gasworks::scenario
