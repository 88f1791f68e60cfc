#include "content/slots/registered.h"

#include <algorithm>

#include "content/diagnostics/spelling.h"
#include "content/slots/calls.h"
#include "content/slots/parameters.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

// Unless a studio has a step of that name.
constexpr std::string_view kCall = "call";

template <class Kind>
void report_unknown_kind(std::string_view noun, const Node& name, const std::vector<Kind>& kinds,
                         Diagnostics& diagnostics) {
  NearestName nearest(name.text);
  for (const Kind& kind : kinds) nearest.consider(kind.name);
  diagnostics.error(name.location,
                    "unknown " + std::string(noun) + ' ' + in_quotes(name.text) + nearest.hint());
}

bool needs_no_arguments(sim::Configurable& configurable) {
  return std::ranges::none_of(sim::parameters_of(configurable).all(), &sim::Parameter::is_required);
}

// A step is its name alone, or a map from its name to its arguments.
Form step_form(const sim::Registry& registry) {
  Form names{Form::Type::kWord};
  Form with_arguments = bounded({Form::Type::kRecord}, {1, 1});
  for (const sim::StepKind& kind : registry.steps()) {
    const std::shared_ptr<sim::Step> step = kind.make();
    if (needs_no_arguments(*step)) names.words.push_back(kind.name);
    Form& arguments = with_arguments.parts.emplace_back(as_arguments(*step).form());
    arguments.key = kind.name;
    arguments.description = kind.description;
  }
  if (registry.find_step(kCall) == nullptr) {
    Form& call = with_arguments.parts.emplace_back(call_form());
    call.key = kCall;
    call.description = "Stands for the steps of one of the pack's step_lists.";
  }
  return either_form({names, with_arguments});
}

Form steps_form(const sim::Registry& /*registry*/) {
  return {Form::Type::kList, {named_form("step", step_form)}};
}

bool check_step_shape(const Node& node, Diagnostics& diagnostics) {
  if (node.is_scalar() || node.entries.size() == 1) return true;
  if (node.entries.empty()) {
    report_expected(node, "a step", diagnostics);
  } else {
    const Node& second = node.entries[1].key;
    diagnostics.error(second.location, "a step has one key, but " + in_quotes(second.text) +
                                           " stands beside " + in_quotes(node.entries[0].key.text) +
                                           "; put it inside as an argument, or start a new step");
  }
  return false;
}

sim::StepId read_step(const Node& node, Draft& draft) {
  if (!check_step_shape(node, draft.diagnostics)) return {};
  const Node& name = node.is_scalar() ? node : node.entries.front().key;
  const sim::StepKind* kind = draft.registry.find_step(name.text);
  if (kind == nullptr) {
    report_unknown_kind("step", name, draft.registry.steps(), draft.diagnostics);
    return {};
  }

  draft.steps.spend(1, name.location);
  const std::shared_ptr<sim::Step> step = kind->make();
  const auto id = sim::StepId::at(draft.pack.steps.size());
  draft.pack.steps.push_back({kind->name, step});
  draft.step_origins.push_back({name.location, draft.diagnostics.owner()});

  const std::size_t errors = draft.diagnostics.reported_errors();
  const Node no_arguments{.location = name.location};
  as_arguments(*step).read(node.is_scalar() ? no_arguments : node.entries.front().value, draft);
  draft.step_origins[id.value].whole = draft.diagnostics.reported_errors() == errors;
  if (step->starts_task() && !draft.scope.list_without_tasks.empty()) {
    draft.diagnostics.error(name.location,
                            in_quotes(kind->name) + " starts a task, which " +
                                in_quotes(draft.scope.list_without_tasks) +
                                (draft.scope.list_without_tasks == "do"
                                     ? " may not do, as the next round follows at once"
                                     : " may not do, as the ability is ending"));
  }
  return id;
}

struct StepChain {
  sim::StepId first;
  sim::StepId last;
};

void append_steps(const Node& list, StepChain& chain, Draft& draft) {
  for (const Node& node : read_list(list, draft.diagnostics)) {
    const bool is_call = node.entries.size() == 1 && same_name(node.entries[0].key.text, kCall) &&
                         draft.registry.find_step(kCall) == nullptr;
    if (!is_call) {
      const sim::StepId step = read_step(node, draft);
      if (step) (chain.last ? draft.pack.steps[chain.last.value].next : chain.first) = step;
      if (step) chain.last = step;
    } else if (const std::optional<Call> call = write_out_call(node.entries[0].value, draft)) {
      draft.scope.calls.push_back(call->list);
      append_steps(call->steps, chain, draft);
      draft.scope.calls.pop_back();
    }
  }
}

sim::StepId read_steps(const Node& list, Draft& draft) {
  StepChain chain;
  append_steps(list, chain, draft);
  return chain.first;
}

Slot targeting_record(const sim::TargetingKind& kind, sim::Targeting& targeting) {
  std::vector<Key> keys = keys_of(targeting);
  keys.insert(keys.begin(), {"kind", as_read_elsewhere(word_form(kind.name)), kind.description,
                             Need::kRequiredShorthand});
  for (Key& key : std::span(keys).subspan(1)) {
    if (key.need == Need::kRequiredShorthand) key.need = Need::kRequired;
    if (key.need == Need::kOptionalShorthand) key.need = Need::kOptional;
  }
  return as_record(std::move(keys));
}

Form targeting_form(const sim::Registry& registry) {
  Form kinds{Form::Type::kAnyOf};
  for (const sim::TargetingKind& kind : registry.targetings()) {
    kinds.parts.push_back(targeting_record(kind, *kind.make()).form());
  }
  return kinds;
}

sim::TargetingId read_targeting(const Node& node, Draft& draft) {
  const Node* name = node.is_scalar() ? &node : node.find("kind");
  if (name == nullptr) {
    report_expected(node, "targeting with a \"kind\", such as {kind: line, range: 1000}",
                    draft.diagnostics);
    return {};
  }
  const sim::TargetingKind* kind = draft.registry.find_targeting(name->text);
  if (kind == nullptr) {
    report_unknown_kind("targeting kind", *name, draft.registry.targetings(), draft.diagnostics);
    return {};
  }

  const std::shared_ptr<sim::Targeting> targeting = kind->make();
  const std::size_t errors = draft.diagnostics.reported_errors();
  targeting_record(*kind, *targeting).read(node, draft);
  draft.pack.targetings.push_back({kind->name, targeting});
  draft.targeting_origins.push_back(
      {node.location, draft.diagnostics.owner(), draft.diagnostics.reported_errors() == errors});
  return sim::TargetingId::at(draft.pack.targetings.size() - 1);
}

}  // namespace

Slot as_steps(sim::StepId& first) {
  return named("steps", steps_form,
               [&first](const Node& node, Draft& draft) { first = read_steps(node, draft); });
}

Slot as_steps_without_tasks(sim::StepId& first, std::string_view key) {
  return named("steps", steps_form, [&first, key](const Node& node, Draft& draft) {
    const std::string_view outer = std::exchange(draft.scope.list_without_tasks, key);
    first = read_steps(node, draft);
    draft.scope.list_without_tasks = outer;
  });
}

Slot as_targeting(sim::TargetingId& id) {
  return named("targeting", targeting_form,
               [&id](const Node& node, Draft& draft) { id = read_targeting(node, draft); });
}

}  // namespace gasworks::content
