// The door through which steps, targeting kinds and formula functions come, ours and a studio's.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/pack/function.h"
#include "sim/pack/step.h"
#include "sim/pack/targeting.h"

namespace gasworks::sim {

template <class Base>
struct RegisteredKind {
  std::string name;
  // One sentence, for the schema.
  std::string description;
  // With every parameter at its default.
  std::shared_ptr<Base> (*make)() = nullptr;
};
using StepKind = RegisteredKind<Step>;
using TargetingKind = RegisteredKind<Targeting>;

// Names are found without regard to case. A name that is taken passes to the new entry, so that a
// built-in which a later release adds does not break a studio's own of that name.
class Registry {
 public:
  template <class StepType>
  void add_step(std::string name, std::string description) {
    add(StepKind{std::move(name), std::move(description), &make<Step, StepType>});
  }
  template <class TargetingType>
  void add_targeting(std::string name, std::string description) {
    add(TargetingKind{std::move(name), std::move(description), &make<Targeting, TargetingType>});
  }
  void add_function(FormulaFunction function);

  // Null if there is none.
  const StepKind* find_step(std::string_view name) const;
  const TargetingKind* find_targeting(std::string_view name) const;
  const FormulaFunction* find_function(std::string_view name) const;

  const std::vector<StepKind>& steps() const { return steps_; }
  const std::vector<TargetingKind>& targetings() const { return targetings_; }
  const std::vector<FormulaFunction>& functions() const { return functions_; }

 private:
  template <class Base, class Derived>
  static std::shared_ptr<Base> make() {
    // Through the base, so that each kind does not instantiate a control block of its own.
    return std::shared_ptr<Base>(static_cast<Base*>(new Derived()));
  }
  void add(StepKind kind);
  void add(TargetingKind kind);

  std::vector<StepKind> steps_;
  std::vector<TargetingKind> targetings_;
  std::vector<FormulaFunction> functions_;
};

}  // namespace gasworks::sim
