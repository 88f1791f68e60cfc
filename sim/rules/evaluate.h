// Running a formula.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>

#include "sim/pack/formula.h"

namespace gasworks::sim {

class Simulation;
struct Activation;
struct Actor;
struct EffectSpec;
struct EventPayload;
struct Hit;
struct Luck;

// All that a formula can see. What does not apply is null, and reads as zero.
struct FormulaContext {
  Simulation& sim;
  const Actor* source = nullptr;
  const Actor* target = nullptr;
  double level = 1;
  std::int32_t stacks = 1;
  // Null where a roll would be a side effect.
  Luck* random = nullptr;
  std::span<const NamedValue> variables;
  const Hit* hit = nullptr;
  // In an effect.
  const EffectSpec* spec = nullptr;
  // In a meta attribute's `incoming`: the effect that brings the amount.
  const EffectSpec* cause = nullptr;
  // In the level of an ability that this active effect lends.
  Handle lender = Handle::kNone;
  AbilityId lent;
  // In an ability. While its activation is only being checked, `activation` is null.
  AbilityId ability;
  const Activation* activation = nullptr;
  const EventPayload* event = nullptr;
  // Set when a predicting client reads something that it was not sent (rule P1).
  bool read_unknown = false;
  bool rolled = false;
};

// Null if there is none, or it has gone.
const Actor* actor_on(Side side, const FormulaContext& context);

double run_program(ProgramId program, FormulaContext& context);

// The result may be infinite or NaN; what that means is for the caller to say.
inline double evaluate(const Formula& formula, FormulaContext& context) {
  return formula.program ? run_program(formula.program, context) : formula.constant;
}

inline bool is_true(double value) { return value != 0 && !std::isnan(value); }

// In [0, 1), from the stream of the context's effect or ability. One half, which gives the likelier
// outcome of a test, where there is no luck to draw on: a client has none but for its own
// abilities.
double roll(FormulaContext& context);

// Rounds to a whole number within the bounds. NaN is the lowest.
std::int32_t to_whole(double value, std::int32_t lowest, std::int32_t highest);

// Zero for an attribute that the actor lacks.
double read_capture(const Actor& actor, const Capture& capture);

}  // namespace gasworks::sim
