// A step of an ability, built in or a studio's own.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "sim/pack/parameters.h"
#include "sim/pack/signal.h"
#include "sim/pack/step_traits.h"

namespace gasworks::sim {

class AbilityContext;
class Forecast;

// Where a list goes after a step.
struct Flow {
  bool holds = false;
  StepId branch;

  static Flow next() { return {}; }
  // The list stops here until the step's task calls AbilityContext::continue_list.
  static Flow hold() { return {true, {}}; }
  static Flow enter(const Branch& taken) { return {false, taken.first}; }
};

// What a step means to one who pays for its ability (rule B15).
enum class Stake : std::uint8_t {
  kNone,
  // It can tell when it would do nothing.
  kService,
  // It gives or takes items or grants.
  kGoods,
};

// Shared by every match, so it holds only its parameters. What it must remember goes in its Task.
class Step : public Configurable {
 public:
  virtual Flow run(AbilityContext& ability) const = 0;

  virtual StepTraits traits() const { return {.unknown = true}; }

  // A step that starts a task says so, and is resumed for each signal that reaches the task.
  virtual bool starts_task() const { return false; }
  // Whether running it may gain the owner something. After such a step, a claim that fails no
  // longer cancels the ability (rule D6).
  virtual bool acts() const { return !starts_task(); }
  virtual void resume(AbilityContext& /*ability*/, const Signal& /*signal*/) const {}
  // The condition that its task tests at each SignalKind::kAttributeChanged, if any.
  virtual const Formula* awaited() const { return nullptr; }

  virtual Stake stake() const { return Stake::kNone; }
  // Tells the forecast what `run` would do and where the list would go, and changes nothing.
  virtual Flow foresee(Forecast& forecast) const;
};

// All of a pack's steps stand in one table, so a program counter is one StepId.
struct StepNode {
  // Its name in the registry.
  std::string kind;
  std::shared_ptr<Step> step;
  // In its own list.
  StepId next;
  // Set by link_pack: `next`, or at the end of a branch, what follows the step that holds it.
  StepId continuation;
  // Set by link_pack: what stands in the step's own lists, at any depth.
  struct Nested {
    StepId sequel;
    bool goods_in_sequel = false;
    bool goods_elsewhere = false;
    bool has_branch = false;
    // In a branch.
    bool may_end = false;
  } nested;

  bool has_goods() const {
    return step->stake() == Stake::kGoods || nested.goods_in_sequel || nested.goods_elsewhere;
  }
  bool may_end() const { return step->traits().ends || nested.may_end; }
};

}  // namespace gasworks::sim
