// An ability's steps at every depth, seen through their descriptions.
#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "sim/pack/pack.h"

namespace gasworks::content {

struct StepView {
  sim::StepId id;
  std::string_view kind;
  sim::Parameters parameters;
  sim::StepTraits traits;
  // It runs whenever its ability activates, before any time has passed.
  bool at_once = false;
  // It stands in a task's list.
  bool in_task = false;

  // It makes a spec for later, and applies nothing now.
  bool keeps_spec() const { return argument<sim::NameId>(sim::Use::kKeepsSpec) != nullptr; }

  // Null if the step has no such parameter.
  template <class T>
  const T* argument(std::string_view key) const {
    return find<T>(&sim::Parameter::key, key);
  }
  template <class T>
  const T* argument(sim::Use use) const {
    return find<T>(&sim::Parameter::use, use);
  }
  template <class T>
  const T* argument() const {
    return argument<T>(sim::Use::kOther);
  }
  const sim::Pin* on_event() const { return find<sim::Pin>(&sim::Parameter::has_event, true); }

 private:
  template <class T, class Property>
  const T* find(Property sim::Parameter::*property, Property wanted) const {
    for (const sim::Parameter& parameter : parameters.all()) {
      T* const* value = std::get_if<T*>(&parameter.value);
      if (value != nullptr && parameter.*property == wanted) return *value;
    }
    return nullptr;
  }
};

StepView view_step(const sim::Pack& pack, sim::StepId id);
std::vector<StepView> view_list(const sim::Pack& pack, sim::StepId first);

// Indexed by AbilityId: the steps of `run`, then those of `on_end`.
using StepsByAbility = std::vector<std::vector<StepView>>;
StepsByAbility view_steps(const sim::Pack& pack);

// The effects that a step applies or makes a spec of, as far as the pack itself can tell.
std::vector<sim::EffectId> effects_of(const StepView& step, const sim::GameplayAbility& ability);

}  // namespace gasworks::content
