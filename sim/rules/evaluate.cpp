#include "sim/rules/evaluate.h"

#include <algorithm>
#include <array>
#include <limits>

#include "sim/core/assert.h"
#include "sim/core/random.h"
#include "sim/pack/precision.h"
#include "sim/rules/actors/bag.h"
#include "sim/rules/effects/effect_spec.h"
#include "sim/rules/effects/removal.h"
#include "sim/rules/simulation.h"
#include "sim/rules/world/match_actor.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

// A loan counts neither itself nor later ones, so `ability_level(X) + 1` adds one, and only one.
double level_beneath_loan(const Actor& actor, AbilityId ability, Handle lender) {
  std::int32_t level = 0;
  for (const AbilityGrant& grant : actor.asc.grants) {
    if (grant.ability == ability && grant.effect < lender) level = std::max(level, grant.level);
  }
  return level;
}

double live_value(const Actor& actor, const Capture& capture, FormulaContext& context) {
  Simulation& sim = context.sim;
  if (capture.aspect == Capture::Aspect::kCurrent || capture.aspect == Capture::Aspect::kBonus) {
    sim.deferral.before_reading_current(sim, actor.id, capture.attribute);
  } else if (capture.searches()) {
    sim.work.spend(price::counting(actor));
    if (capture.ability && capture.ability == context.lent && &actor == context.target) {
      return level_beneath_loan(actor, capture.ability, context.lender);
    }
  }
  return read_capture(actor, capture);
}

double captured_value(const Instruction& instruction, FormulaContext& context) {
  const Capture& capture = instruction.capture;
  const EffectSpec* spec = context.spec;
  const Actor* actor = actor_on(capture.side, context);
  if (capture.side > Side::kTarget && actor != nullptr && actor->control == Control::kProxy) {
    const bool is_public = !capture.searches() &&
                           (capture.tag || find_attribute(*actor, capture.attribute) != nullptr);
    // A spec has what the server last read, which is newer than a proxy.
    if (spec != nullptr) actor = nullptr;
    context.read_unknown |= spec == nullptr && !is_public;
  }
  const bool kept = spec != nullptr && instruction.capture_slot < spec->captures.size() &&
                    (capture.snapshot || actor == nullptr ||
                     is_out_of_hand(context.sim.pack(), *spec, *actor, capture));
  double value = 0;
  if (kept) {
    value = spec->captures[instruction.capture_slot];
  } else if (actor != nullptr) {
    value = live_value(*actor, capture, context);
  }
  context.read_unknown |= std::isnan(value);
  return value;
}

double named_value(std::span<const NamedValue> values, NameId name) {
  const NamedValue* found = find_by(values, &NamedValue::name, name);
  return found != nullptr ? found->value : 0;
}

double data_field(const FormulaContext& context, NameId name) {
  if (context.activation == nullptr) return 0;
  const auto& fields = context.activation->target_data.fields;
  return named_value({fields.data(), fields.size()}, name);
}

double caller_value(const FormulaContext& context, TagId tag, double otherwise) {
  const EffectSpec* spec = context.spec != nullptr ? context.spec : context.cause;
  if (spec == nullptr) return otherwise;
  const CallerValue* found = find_by(spec->callers, &CallerValue::tag, tag);
  return found != nullptr ? found->value : otherwise;
}

double call_result(FunctionId id, std::span<const double> arguments, FormulaContext& context) {
  Simulation& sim = context.sim;
  const FormulaFunction& function = sim.game().function(id);
  if (!function.self_contained) {
    sim.deferral.catch_up(sim);
    for (const Actor* actor : {context.source, context.target}) {
      if (actor != nullptr) sim.work.spend(price::searching(*actor));
    }
  }
  return function.call(arguments, context);
}

double binary_result(Op op, double left, double right) {
  const auto truth = [](bool holds) { return holds ? 1.0 : 0.0; };
  switch (op) {
    case Op::kAdd:
      return add_amounts(left, right);
    case Op::kSubtract:
      return add_amounts(left, -right);
    case Op::kMultiply:
      return left * right;
    case Op::kDivide:
      return left / right;
    case Op::kLess:
      return truth(left < right);
    case Op::kLessOrEqual:
      return truth(left <= right);
    case Op::kGreater:
      return truth(left > right);
    case Op::kGreaterOrEqual:
      return truth(left >= right);
    case Op::kEqual:
      return truth(left == right);
    case Op::kNotEqual:
      return truth(left != right);
    case Op::kAnd:
      return truth(is_true(left) && is_true(right));
    default:
      return truth(is_true(left) || is_true(right));
  }
}

double instruction_result(const Instruction& instruction, std::span<const double> operands,
                          FormulaContext& context) {
  switch (instruction.op) {
    case Op::kNumber:
      return instruction.number;
    case Op::kCapture:
      return captured_value(instruction, context);
    case Op::kVariable:
      return named_value(context.variables, instruction.name);
    case Op::kDataField:
      return data_field(context, instruction.name);
    case Op::kCaller:
      return caller_value(context, instruction.tag, std::numeric_limits<double>::quiet_NaN());
    case Op::kCallerOr:
      return caller_value(context, instruction.tag, operands[0]);
    case Op::kCurve:
      return context.sim.pack()[instruction.curve].at(operands[0]);
    case Op::kCall:
      return call_result(instruction.function, operands, context);
    case Op::kNegate:
      return -operands[0];
    case Op::kNot:
      return is_true(operands[0]) ? 0 : 1;
    default:
      return binary_result(instruction.op, operands[0], operands[1]);
  }
}

}  // namespace

const Actor* actor_on(Side side, const FormulaContext& context) {
  const Simulation& sim = context.sim;
  switch (side) {
    case Side::kSource:
      return context.source;
    case Side::kTarget:
      return context.target;
    case Side::kSummoner:
      if (const EffectSpec* spec = context.spec != nullptr ? context.spec : context.cause) {
        return sim.find(spec->context.summoner);
      }
      return context.source != nullptr ? sim.find(context.source->world.summoner) : nullptr;
    case Side::kMatch:
      return match_actor(sim);
    default:
      return context.event != nullptr ? sim.find(context.event->instigator) : nullptr;
  }
}

// link_pack has made sure that the stack neither runs dry nor overflows.
double run_program(ProgramId program, FormulaContext& context) {
  Simulation& sim = context.sim;
  std::array<double, kMaxFormulaStack> stack;
  std::size_t size = 0;
  std::uint32_t index = 0;
  double value = 0;
  for (const Instruction& instruction : sim.pack()[program].code) {
    const std::size_t operands = operand_count(instruction);
    GASWORKS_ASSERT(operands <= size && size - operands < kMaxFormulaStack);
    size -= operands;
    value = instruction_result(instruction, {stack.data() + size, operands}, context);
    stack[size++] = value;
    if (instruction.op > Op::kNumber && instruction.op <= Op::kCall) {
      sim.trace(FormulaRead{program, index, value});
    }
    ++index;
  }
  sim.work.spend(price::kInstruction * index);
  sim.trace(FormulaEvaluated{program, value});
  return value;
}

double roll(FormulaContext& context) {
  context.rolled = true;
  const Pack& pack = context.sim.pack();
  const bool is_local = context.ability && pack[context.ability].net == NetPolicy::kLocalOnly;
  if (context.random == nullptr || !(context.sim.is_authority() || is_local)) return 0.5;
  const EffectId effect = context.spec != nullptr ? context.spec->effect : EffectId{};
  const std::string& purpose = effect            ? pack[effect].name
                               : context.ability ? pack[context.ability].name
                                                 : pack[context.source->pawn].name;
  return as_fraction(context.random->roll(purpose));
}

std::int32_t to_whole(double value, std::int32_t lowest, std::int32_t highest) {
  if (std::isnan(value)) return lowest;
  return static_cast<std::int32_t>(std::clamp<double>(std::round(value), lowest, highest));
}

double read_capture(const Actor& actor, const Capture& capture) {
  if (capture.aspect == Capture::Aspect::kHasTag) return actor.asc.tags.has(capture.tag) ? 1 : 0;
  if (capture.aspect == Capture::Aspect::kOwnStacks) return 1;
  if (capture.effect) return count_stacks(actor, capture.effect);
  if (capture.item) return count_items(actor, capture.item);
  if (capture.ability) {
    const AbilitySpec* spec = find_ability(actor, capture.ability);
    return spec != nullptr ? spec->level : 0;
  }
  const AttributeValue* value = find_attribute(actor, capture.attribute);
  if (value == nullptr) return 0;
  if (capture.aspect == Capture::Aspect::kCurrent) return value->current;
  return capture.aspect == Capture::Aspect::kBase ? value->base
                                                  : round_amount(value->current - value->base);
}

}  // namespace gasworks::sim
