// How a step or a targeting kind describes its arguments. The loader, the schema, the lints and the
// wire all work from this one description, so a studio's own step needs no code in any of them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "sim/core/vector.h"
#include "sim/pack/formula.h"
#include "sim/pack/needs.h"
#include "sim/pack/tag_query.h"

namespace gasworks::sim {

struct Pack;

// A list of steps that a task runs, as a Blueprint node's output pin does.
struct Pin {
  StepId first;
  // True even for a list that was given empty.
  bool given = false;
};

// A list of steps that is part of the list around it: a `wait` inside holds both.
struct Branch {
  StepId first;
};

struct Case {
  NameId value;
  Branch branch;
};

// One of a few words, kept as its index.
struct Choice {
  std::uint8_t* index = nullptr;
  std::span<const std::string_view> words;
};

struct StructField {
  enum class Type : std::uint8_t { kFloat, kInt, kBool };

  NameId name;
  Type type = Type::kFloat;
  double min = 0;
  double max = 0;
};

// What a tag or a name is for, so that a check can tell when its other half is missing.
enum class Use : std::uint8_t {
  kOther,
  kTestsTag,
  kGrantsTag,
  kSendsEvent,
  kHearsEvent,
  kCue,
  kInput,
  kContainer,
  kKeepsSpec,
  kUsesSpec,
  kSocket,
  kTakesDead,
  kSection,
  kEnumValue,
  kAppliesEffect,
  kPlace,
  kRoute,
  kKeepsPlace,
  kLootTable,
};

struct Parameter {
  using Value = std::variant<bool*, std::int32_t*, float*, Vec3*, Choice, Formula*, TagId*,
                             TagList*, TagQuery*, AttributeId*, EffectId*, AbilityId*, MontageId*,
                             ItemId*, PawnId*, NameId*, std::vector<NameId>*, TargetingId*, Pin*,
                             Branch*, std::vector<Case>*, std::vector<NamedFormula>*,
                             std::vector<CallerFormula>*, std::vector<StructField>*, std::string*>;

  // A dot nests it: "filter.team" is written `filter: {team: …}`.
  std::string_view key;
  // Points into the step, which holds the default until the pack gives a value.
  Value value;
  // One sentence, for the schema.
  std::string_view description;
  bool is_required = false;
  // A scalar in place of the step's map is this parameter: `apply_effect: Burn`.
  bool is_shorthand = false;
  // The step's argument is this parameter itself, and has no keys of its own: `set`, `switch`.
  bool is_whole = false;
  // A pin that must be done when it returns, as one is that runs as the ability ends (rule B6).
  bool forbids_tasks = false;
  Use use = Use::kOther;
  // The pin that its task runs when all goes well (rule B15).
  bool is_sequel = false;
  // A pin that may run before any time has passed.
  bool runs_at_once = false;
  // A pin that reacts to an event which its task has heard.
  bool has_event = false;
  // For a choice: what the word that it now has takes from the activation.
  Needs needs;

  Parameter& required() { return mark(is_required); }
  Parameter& shorthand() { return mark(is_shorthand); }
  Parameter& whole() { return mark(is_whole); }
  Parameter& without_tasks() { return mark(forbids_tasks); }
  Parameter& sequel() { return mark(is_sequel); }
  Parameter& at_once() { return mark(runs_at_once); }
  Parameter& with_event() { return mark(has_event); }
  Parameter& needing(Needs of_its_word) {
    needs = of_its_word;
    return *this;
  }
  Parameter& used_as(Use purpose) {
    use = purpose;
    return *this;
  }

 private:
  Parameter& mark(bool& flag) {
    flag = true;
    return *this;
  }
};

class Parameters {
 public:
  Parameter& add(std::string_view key, Parameter::Value value, std::string_view description);

  // `words` are the enum's values in order, and must outlive the pack.
  template <class Enum>
  Parameter& add_choice(std::string_view key, Enum* value, std::span<const std::string_view> words,
                        std::string_view description) {
    static_assert(std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>);
    return add(key, Choice{reinterpret_cast<std::uint8_t*>(value), words}, description);
  }

  const std::vector<Parameter>& all() const { return all_; }

 private:
  std::vector<Parameter> all_;
};

class Configurable {
 public:
  virtual ~Configurable() = default;

  // Must list every member that is loaded, in a fixed order, and do nothing else.
  virtual void describe(Parameters& parameters) = 0;
  // What is wrong with the arguments taken together, or nothing. Asked once the pack is whole.
  virtual std::string check(const Pack& /*pack*/) const { return {}; }
};

Parameters parameters_of(Configurable& configurable);

}  // namespace gasworks::sim
