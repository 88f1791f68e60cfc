#include "content/lints/step_needs.h"

#include <array>
#include <utility>

namespace gasworks::content {
namespace {

void add_need(std::string_view what, sim::Needs of_it, std::vector<StepNeed>& needs) {
  if (of_it.any_of != 0) needs.push_back({std::string(what), of_it.any_of, of_it.has_fallback});
}

void add_needs_of_arguments(const sim::Parameters& parameters, const Draft& draft,
                            std::vector<StepNeed>& needs) {
  for (const sim::Parameter& parameter : parameters.all()) {
    if (const auto* choice = std::get_if<sim::Choice>(&parameter.value)) {
      add_need(std::string(parameter.key) + ": " + std::string(choice->words[*choice->index]),
               parameter.needs, needs);
    }
  }
  for (const sim::Formula* formula : formulas_in(parameters)) {
    for (StepNeed& need : needs_of(*formula, draft)) needs.push_back(std::move(need));
  }
}

}  // namespace

std::vector<StepNeed> needs_of(const StepView& step, const Draft& draft) {
  std::vector<StepNeed> needs;
  add_need(step.kind, step.traits.needs, needs);
  add_needs_of_arguments(step.parameters, draft, needs);
  const auto* container = step.argument<sim::TagId>(sim::Use::kContainer);
  if (container != nullptr && !*container) {
    needs.push_back({std::string(step.kind) + " with no tag", supply::kEvent});
  }
  return needs;
}

std::vector<StepNeed> needs_of(sim::TargetingId targeting, const Draft& draft) {
  const sim::TargetingNode& node = draft.pack[targeting];
  std::vector<StepNeed> needs;
  add_need("kind: " + node.kind, node.targeting->traits().needs, needs);
  add_needs_of_arguments(sim::parameters_of(*node.targeting), draft, needs);
  return needs;
}

std::vector<StepNeed> needs_of(const sim::Formula& formula, const Draft& draft) {
  const sim::Pack& pack = draft.pack;
  std::vector<StepNeed> needs;
  if (!formula.program) return needs;
  for (const sim::Instruction& instruction : pack[formula.program].code) {
    if (instruction.op == sim::Op::kCall) {
      const std::string& name = pack[instruction.function].name;
      add_need(name, draft.registry.find_function(name)->needs, needs);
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
