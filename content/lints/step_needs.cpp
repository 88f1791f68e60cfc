#include "content/lints/step_needs.h"

#include <array>
#include <utility>

namespace gasworks::content {
namespace {

constexpr Supplies kAnyPlace = supply::kActors | supply::kLocation;

struct NeedOfName {
  std::string_view name;
  Supplies supplies = 0;
  bool has_fallback = false;
};

// Steps, targeting kinds, functions and `key: word` choices.
constexpr std::array<NeedOfName, 22> kNeedsByName{{
    {"add_targets", supply::kActors},
    {"switch", supply::kEnum},
    {"switch_item", supply::kItemSwitch},
    {"face_target", kAnyPlace},
    {"move_to_target", kAnyPlace, true},
    {"spawn_area", kAnyPlace, true},
    {"targets", supply::kAnyData},
    {"event", supply::kEvent},
    {"target_count", supply::kActors},
    {"hit_distance", supply::kActors | supply::kEvent},
    {"hit_zone", supply::kActors | supply::kEvent},
    {"event.magnitude", supply::kEvent},
    {"event_is", supply::kEvent},
    {"event_object", supply::kEvent},
    {"event_object2", supply::kEvent},
    {"to: targets", supply::kActors},
    {"to: instigator", supply::kEvent},
    {"to: event_target", supply::kEvent},
    {"direction: target_data", kAnyPlace | supply::kEnum},
    {"at: location", kAnyPlace},
    {"at: target", kAnyPlace},
    {"server: instigator_direction", supply::kEvent},
}};

void add_need_of(std::string_view name, std::vector<StepNeed>& needs) {
  if (const auto* need = sim::find_by(kNeedsByName, &NeedOfName::name, name)) {
    needs.push_back({std::string(name), need->supplies, need->has_fallback});
  }
}

std::vector<std::string> choices_in(const sim::Parameters& parameters) {
  std::vector<std::string> choices;
  for (const sim::Parameter& parameter : parameters.all()) {
    if (const auto* choice = std::get_if<sim::Choice>(&parameter.value)) {
      choices.push_back(std::string(parameter.key) + ": " +
                        std::string(choice->words[*choice->index]));
    }
  }
  return choices;
}

std::vector<StepNeed> needs_of_kind(std::string_view kind, const sim::Parameters& parameters,
                                    const sim::Pack& pack) {
  std::vector<StepNeed> needs;
  add_need_of(kind, needs);
  for (const std::string& choice : choices_in(parameters)) add_need_of(choice, needs);
  for (const sim::Formula* formula : formulas_in(parameters)) {
    for (StepNeed& need : needs_of(*formula, pack)) needs.push_back(std::move(need));
  }
  return needs;
}

}  // namespace

std::vector<StepNeed> needs_of(const StepView& step, const sim::Pack& pack) {
  std::vector<StepNeed> needs = needs_of_kind(step.kind, step.parameters, pack);
  const auto* container = step.argument<sim::TagId>(sim::Use::kContainer);
  if (container != nullptr && !*container) {
    needs.push_back({std::string(step.kind) + " with no tag", supply::kEvent});
  }
  return needs;
}

std::vector<StepNeed> needs_of(sim::TargetingId targeting, const sim::Pack& pack) {
  const sim::Parameters parameters = sim::parameters_of(*pack[targeting].targeting);
  std::vector<StepNeed> needs = needs_of_kind(pack[targeting].kind, parameters, pack);
  for (StepNeed& need : needs) {
    if (need.what == pack[targeting].kind) need.what = "kind: " + need.what;
    if (need.what != "at: target") continue;
    need.supplies = supply::kActors;
    // A chain also goes on from what a container hit.
    need.has_fallback = sim::contains(choices_in(parameters), std::string("exclude: already_hit"));
  }
  return needs;
}

std::vector<StepNeed> needs_of(const sim::Formula& formula, const sim::Pack& pack) {
  std::vector<StepNeed> needs;
  if (!formula.program) return needs;
  for (const sim::Instruction& instruction : pack[formula.program].code) {
    if (instruction.op == sim::Op::kCall) {
      add_need_of(pack[instruction.function].name, needs);
    } else if (instruction.op == sim::Op::kDataField) {
      needs.push_back({"data." + pack[instruction.name].name, supply::kStruct});
    } else if (instruction.op == sim::Op::kCapture &&
               instruction.capture.side == sim::Side::kTarget) {
      needs.push_back({"target", supply::kActors, true});
    }
  }
  return needs;
}

std::vector<const sim::Formula*> formulas_in(const sim::Parameters& parameters) {
  std::vector<const sim::Formula*> formulas;
  for (const sim::Parameter& parameter : parameters.all()) {
    const sim::Parameter::Value& value = parameter.value;
    if (const auto* formula = std::get_if<sim::Formula*>(&value)) {
      formulas.push_back(*formula);
    } else if (const auto* named = std::get_if<std::vector<sim::NamedFormula>*>(&value)) {
      for (const sim::NamedFormula& each : **named) formulas.push_back(&each.formula);
    } else if (const auto* callers = std::get_if<std::vector<sim::CallerFormula>*>(&value)) {
      for (const sim::CallerFormula& each : **callers) formulas.push_back(&each.formula);
    }
  }
  return formulas;
}

Supplies supplied_by(sim::TargetingId targeting, const sim::Pack& pack) {
  switch (pack[targeting].targeting->gives()) {
    case sim::TargetDataKind::kHits:
    case sim::TargetDataKind::kActors:
      return supply::kActors;
    case sim::TargetDataKind::kLocation:
      return supply::kLocation;
    case sim::TargetDataKind::kEnum:
      return supply::kEnum;
    case sim::TargetDataKind::kItemSwitch:
      return supply::kItemSwitch;
    case sim::TargetDataKind::kStruct:
      return supply::kStruct;
    default:
      return supply::kAnyData;
  }
}

std::string names_of(Supplies supplies) {
  constexpr std::array<std::pair<Supplies, std::string_view>, 5> kNames{{
      {supply::kActors, "actors"},
      {supply::kLocation, "a location"},
      {supply::kEnum, "an enum value"},
      {supply::kItemSwitch, "an item switch"},
      {supply::kStruct, "a struct"},
  }};
  std::string names;
  for (const auto& [bit, name] : kNames) {
    if ((supplies & bit) != 0) names.append(names.empty() ? "" : " or ").append(name);
  }
  return names;
}

}  // namespace gasworks::content
