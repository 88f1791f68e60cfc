// What the words of a formula stand for: attributes, variables and calls.
#include <array>
#include <utility>

#include "content/diagnostics/spelling.h"
#include "content/formulas/compile.h"
#include "content/formulas/parser.h"
#include "sim/core/list.h"

namespace gasworks::content {
namespace {

// The rest of a word that starts with `prefix`.
std::optional<Token> after_prefix(const Token& word, std::string_view prefix) {
  if (!same_name(word.text.substr(0, prefix.size()), prefix)) return std::nullopt;
  return Token{word.text.substr(prefix.size()), word.offset + prefix.size()};
}

std::string arguments_taken(const sim::FormulaFunction& function) {
  const std::size_t count = function.arguments.size();
  return in_quotes(function.name) + " takes " + (function.variadic ? "at least " : "") +
         std::to_string(count) + (count == 1 ? " argument" : " arguments");
}

}  // namespace

std::span<const FormulaParser::SpecialForm> FormulaParser::special_forms() {
  static constexpr std::array<SpecialForm, 6> kForms{{{"curve", &FormulaParser::curve},
                                                      {"caller", &FormulaParser::caller},
                                                      {"has_tag", &FormulaParser::has_tag},
                                                      {"base", &FormulaParser::base_or_bonus},
                                                      {"bonus", &FormulaParser::base_or_bonus},
                                                      {"snapshot", &FormulaParser::snapshot}}};
  return kForms;
}

void FormulaParser::value(const Token& word) {
  if (parameter(word) || named_formula(word, false)) return;
  const sim::FormulaFunction* function = draft_.registry.find_function(word.text);
  if (function != nullptr && function->bare) {
    emit_call(*function, word, 0);
  } else if (same_name(word.text, "true") || same_name(word.text, "false")) {
    emit({.number = same_name(word.text, "true") ? 1.0 : 0.0}, 0);
  } else if (const std::optional<Token> field = after_prefix(word, "data.")) {
    if (draft_.scope.kind != Scope::Kind::kAbility) {
      report(word, "only an ability has target data; pass it to an effect as a caller value");
    }
    const sim::NameId name = draft_.word(field->text, place(field->offset), Purpose::kReadsField);
    emit({.op = sim::Op::kDataField, .name = name}, 0);
  } else if (!attribute(word, sim::Capture::Aspect::kCurrent)) {
    variable(word);
  }
}

void FormulaParser::variable(const Token& word) {
  sim::NameId name;
  if (draft_.scope.kind == Scope::Kind::kAbility) {
    // Any step of the ability may set it, so it is checked once they are all read.
    name = draft_.word(word.text, place(word.offset), Purpose::kReadsVariable);
  } else {
    name = id_from<sim::NameId>(draft_.words.find(word.text));
    if (!sim::contains(draft_.scope.let_values, name)) {
      report(word, unknown_value_message(word.text, draft_.scope.let_values, draft_));
    }
  }
  emit({.op = sim::Op::kVariable, .name = name}, 0);
}

bool FormulaParser::attribute(const Token& word, sim::Capture::Aspect aspect) {
  sim::Capture capture{.aspect = aspect, .snapshot = in_snapshot_};
  std::optional<Token> name = after_prefix(word, "item.") ? std::optional(word) : std::nullopt;
  for (std::size_t side = 0; !name && side < sim::kSideWords.size(); ++side) {
    name = after_prefix(word, std::string(sim::kSideWords[side]) + '.');
    capture.side = static_cast<sim::Side>(side);
  }
  if (!name) return false;
  check_side(capture.side, word);
  const Location location = place(name->offset);
  capture.attribute = id_from<sim::AttributeId>(
      draft_.attributes.resolve(name->text, location, draft_.diagnostics));
  emit({.op = sim::Op::kCapture, .capture = capture}, 0);
  return true;
}

void FormulaParser::call(const Token& name) {
  if (named_formula(name, true)) return;
  for (const SpecialForm& form : special_forms()) {
    if (!same_name(form.name, name.text)) continue;
    (this->*form.parse_arguments)(name);
    scanner_.expect(")");
    return;
  }
  if (const sim::FormulaFunction* function = draft_.registry.find_function(name.text)) {
    registered_call(*function, name);
    return;
  }
  NearestName nearest(name.text);
  for (const SpecialForm& form : special_forms()) nearest.consider(form.name);
  for (const Definition& formula : draft_.formulas.all()) nearest.consider(formula.name);
  for (const sim::FormulaFunction& known : draft_.registry.functions())
    nearest.consider(known.name);
  throw FormulaSyntaxError(name.offset,
                           "unknown function " + in_quotes(name.text) + nearest.hint());
}

void FormulaParser::registered_call(const sim::FormulaFunction& function, const Token& name) {
  const std::vector<sim::ArgumentKind>& kinds = function.arguments;
  std::size_t count = 0;
  for (; !scanner_.take(")"); ++count) {
    if (count > 0 && !scanner_.take(",")) scanner_.fail("a comma or \")\"");
    if (count >= kinds.size() && (!function.variadic || kinds.empty())) {
      throw FormulaSyntaxError(name.offset, arguments_taken(function));
    }
    argument(kinds[std::min(count, kinds.size() - 1)], function);
  }
  if (count < kinds.size()) throw FormulaSyntaxError(name.offset, arguments_taken(function));
  emit_call(function, name, count);
}

void FormulaParser::argument(sim::ArgumentKind kind, const sim::FormulaFunction& function) {
  const auto push = [this](std::size_t id) { emit({.number = static_cast<double>(id)}, 0); };
  switch (kind) {
    case sim::ArgumentKind::kNumber:
      return expression();
    case sim::ArgumentKind::kSide:
      return push(static_cast<std::size_t>(side()));
    case sim::ArgumentKind::kAbility:
      return push(index_in(draft_.abilities));
    case sim::ArgumentKind::kEffect:
      return push(index_in(draft_.effects));
    case sim::ArgumentKind::kItem:
      return push(index_in(draft_.items));
    case sim::ArgumentKind::kTag: {
      const Token tag = scanner_.expect_name();
      return push(draft_.tag(tag.text, place(tag.offset), Purpose::kOther).value);
    }
    case sim::ArgumentKind::kName: {
      const Token word = scanner_.expect_name();
      const Purpose purpose = function.name == "hit_zone"      ? Purpose::kUsesZone
                              : function.name == "distance_to" ? Purpose::kUsesPlace
                                                               : Purpose::kOther;
      return push(draft_.word(word.text, place(word.offset), purpose).value);
    }
  }
}

void FormulaParser::emit_call(const sim::FormulaFunction& function, const Token& name,
                              std::size_t arguments) {
  const Scope::Kind scope = draft_.scope.kind;
  if (function.scope == sim::FunctionScope::kAbilities && scope != Scope::Kind::kAbility) {
    report(name, in_quotes(function.name) +
                     " has a meaning only in an ability; pass it to an effect as a caller value");
  } else if (function.scope == sim::FunctionScope::kEffects && scope != Scope::Kind::kEffect) {
    report(name, in_quotes(function.name) + " has a meaning only in an effect");
  }
  if (function.captured_as &&
      (function.call == nullptr || (in_snapshot_ && scope == Scope::Kind::kEffect))) {
    emit_as_capture(function, arguments);
    return;
  }
  emit({.op = sim::Op::kCall,
        .arguments = static_cast<std::uint8_t>(arguments),
        .function = draft_.function(function)},
       arguments);
}

// Its arguments are names, each of which was emitted as one number. They move into the capture.
void FormulaParser::emit_as_capture(const sim::FormulaFunction& function, std::size_t arguments) {
  sim::Capture capture{.side = arguments == 0 ? sim::Side::kTarget : sim::Side::kSource,
                       .aspect = function.captured_as.value_or(sim::Capture::Aspect{}),
                       .snapshot = in_snapshot_};
  for (std::size_t i = arguments; i-- > 0; code_.pop_back()) {
    const double id = code_.back().number;
    const sim::ArgumentKind kind = function.arguments[i];
    if (kind == sim::ArgumentKind::kSide) capture.side = static_cast<sim::Side>(id);
    if (kind == sim::ArgumentKind::kItem) capture.item = sim::id_argument<sim::ItemId>(id);
    if (kind == sim::ArgumentKind::kEffect) capture.effect = sim::id_argument<sim::EffectId>(id);
    if (kind == sim::ArgumentKind::kAbility) capture.ability = sim::id_argument<sim::AbilityId>(id);
  }
  emit({.op = sim::Op::kCapture, .capture = capture}, arguments);
}

sim::Side FormulaParser::side() {
  const std::size_t offset = scanner_.offset();
  for (std::size_t side = 0; side < sim::kSideWords.size(); ++side) {
    if (!scanner_.take(sim::kSideWords[side])) continue;
    check_side(static_cast<sim::Side>(side), {{}, offset});
    return static_cast<sim::Side>(side);
  }
  scanner_.fail("source or target, or summoner, match or instigator");
}

void FormulaParser::check_side(sim::Side side, const Token& word) {
  if (side == sim::Side::kInstigator && draft_.scope.kind != Scope::Kind::kAbility) {
    report(word, "only an ability has an event with an instigator; in an effect, it is the source");
  } else if (side == sim::Side::kMatch && !draft_.pack.match.actor && draft_.pawns.complete()) {
    report(word, "the match has nothing to read; give it attribute_sets, tags or abilities");
  }
}

std::size_t FormulaParser::index_in(const NameTable& table) {
  const Token name = scanner_.expect_name();
  return table.resolve(name.text, place(name.offset), draft_.diagnostics).value_or(0);
}

void FormulaParser::curve(const Token& name) {
  const Token written = scanner_.expect_name();
  const auto id = sim::CurveId::at(
      draft_.curve_tables.resolve(written.text, place(written.offset), draft_).value_or(0));
  if (scanner_.take(",")) {
    expression();
  } else {
    value({"level", name.offset});
  }
  emit({.op = sim::Op::kCurve, .curve = id}, 1);
}

void FormulaParser::caller(const Token& name) {
  const Token text = scanner_.expect_name();
  const bool has_default = scanner_.take(",");
  if (draft_.scope.kind == Scope::Kind::kIncoming) {
    if (!has_default) report(name, "not every effect sets this, so give it a default");
  } else if (draft_.scope.kind != Scope::Kind::kEffect) {
    report(name, "\"caller\" has a meaning only in an effect");
  }
  const sim::TagId tag = draft_.tag(text.text, place(text.offset),
                                    has_default ? Purpose::kMayReadCaller : Purpose::kNeedsCaller);
  if (has_default) expression();
  emit({.op = has_default ? sim::Op::kCallerOr : sim::Op::kCaller, .tag = tag},
       has_default ? 1 : 0);
}

void FormulaParser::has_tag(const Token& /*name*/) {
  sim::Capture capture{side(), sim::Capture::Aspect::kHasTag, in_snapshot_};
  scanner_.expect(",");
  const Token tag = scanner_.expect_name();
  capture.tag = draft_.tag(tag.text, place(tag.offset), Purpose::kTestsHeldTag);
  emit({.op = sim::Op::kCapture, .capture = capture}, 0);
}

void FormulaParser::base_or_bonus(const Token& name) {
  const bool is_base = same_name(name.text, "base");
  const std::size_t offset = scanner_.offset();
  const std::optional<Token> word = scanner_.take_word();
  if (!word ||
      !attribute(*word, is_base ? sim::Capture::Aspect::kBase : sim::Capture::Aspect::kBonus)) {
    throw FormulaSyntaxError(offset, in_quotes(name.text) + " takes an attribute, as in " +
                                         std::string(name.text) + "(source.Power)");
  }
}

void FormulaParser::snapshot(const Token& /*name*/) {
  const bool outer = std::exchange(in_snapshot_, true);
  expression();
  in_snapshot_ = outer;
}

void FormulaParser::report(const Token& token, std::string message) {
  draft_.diagnostics.error(place(token.offset), std::move(message));
}

}  // namespace gasworks::content
