#include "content/slots/parameters.h"

#include <algorithm>
#include <variant>

#include "content/slots/references.h"
#include "content/slots/registered.h"
#include "content/slots/values.h"

namespace gasworks::content {
namespace {

Purpose purpose_of_tag(sim::Use use) {
  switch (use) {
    case sim::Use::kTestsTag:
      return Purpose::kTestsHeldTag;
    case sim::Use::kGrantsTag:
      return Purpose::kGrantsTag;
    case sim::Use::kContainer:
      return Purpose::kUsesContainer;
    default:
      return Purpose::kOther;
  }
}

Purpose purpose_of_word(sim::Use use) {
  switch (use) {
    case sim::Use::kKeepsSpec:
      return Purpose::kKeepsSpec;
    case sim::Use::kUsesSpec:
      return Purpose::kUsesSpec;
    case sim::Use::kSocket:
      return Purpose::kUsesSocket;
    case sim::Use::kSection:
      return Purpose::kUsesSection;
    case sim::Use::kPlace:
      return Purpose::kUsesPlace;
    case sim::Use::kKeepsPlace:
      return Purpose::kDefinesPlace;
    case sim::Use::kLootTable:
      return Purpose::kUsesLootTable;
    case sim::Use::kRoute:
      return Purpose::kUsesRoute;
    case sim::Use::kEnumValue:
      return Purpose::kDefinesEnumValue;
    default:
      return Purpose::kOther;
  }
}

Slot as_cases(std::vector<sim::Case>& cases) {
  return as_map<sim::StepId>(as_steps, [&cases](sim::StepId first, const Node& key, Draft& draft) {
    cases.push_back({draft.word(key.text, key.location, Purpose::kSwitchesOn), {first}});
  });
}

Slot as_struct_field(sim::StructField& field) {
  field.min = Bounds{}.min;
  field.max = Bounds{}.max;
  Slot record = as_record({
      {"type", as_choice(field.type, {"float", "int", "bool"}), "Default: float.",
       Need::kOptionalShorthand},
      {"min", as_number(field.min), "The least value that a client may send."},
      {"max", as_number(field.max), "The greatest value that a client may send."},
  });
  return then(std::move(record), [&field](const Node& node, Draft& draft) {
    if (field.type == sim::StructField::Type::kBool) {
      field.min = 0;
      field.max = 1;
    }
    if (field.min > field.max) draft.diagnostics.error(node.location, "min is greater than max");
  });
}

Slot as_struct_fields(std::vector<sim::StructField>& fields) {
  return as_map<sim::StructField>(
      as_struct_field, [&fields](sim::StructField& field, const Node& key, Draft& draft) {
        if (!check_identifier(key.text, key.location, draft.diagnostics)) return;
        field.name = draft.word(key.text, key.location, Purpose::kDefinesField);
        fields.push_back(field);
      });
}

// One overload for each alternative of Parameter::Value.
struct SlotOfValue {
  const sim::Parameter& parameter;

  Slot operator()(bool* value) const { return as_flag(*value); }
  Slot operator()(std::int32_t* value) const { return as_whole_number(*value); }
  Slot operator()(float* value) const { return as_number(*value); }
  Slot operator()(std::string* value) const {
    return as_text("some text",
                   [value](std::string_view text, const Node&, Draft&) { *value = text; });
  }
  Slot operator()(sim::Vec3* value) const { return as_vector(*value); }
  Slot operator()(const sim::Choice& choice) const {
    return as_choice_index(*choice.index, {choice.words.begin(), choice.words.end()});
  }
  Slot operator()(sim::Formula* value) const { return as_formula(*value); }
  Slot operator()(sim::TagId* tag) const { return as_tag(*tag, purpose_of_tag(parameter.use)); }
  Slot operator()(sim::TagList* tags) const {
    return as_tags(*tags, purpose_of_tag(parameter.use));
  }
  Slot operator()(sim::TagQuery* query) const {
    // A step's query is over an actor's tags if it says so, and else perhaps over its effects'.
    const bool held = parameter.use == sim::Use::kTestsTag;
    return as_query(*query, held ? Purpose::kTestsHeldTag : Purpose::kTestsEffectLabel);
  }
  Slot operator()(sim::AttributeId* id) const { return as_attribute(*id); }
  Slot operator()(sim::EffectId* id) const { return as_effect(*id); }
  Slot operator()(sim::AbilityId* id) const { return as_ability(*id); }
  Slot operator()(sim::MontageId* id) const { return as_montage(*id); }
  Slot operator()(sim::ItemId* id) const { return as_item(*id); }
  Slot operator()(sim::PawnId* id) const { return as_pawn(*id); }
  Slot operator()(sim::NameId* word) const {
    return as_word(*word, purpose_of_word(parameter.use));
  }
  Slot operator()(std::vector<sim::NameId>* words) const {
    return as_words(*words, purpose_of_word(parameter.use));
  }
  Slot operator()(sim::TargetingId* id) const { return as_targeting(*id); }
  Slot operator()(sim::Pin* pin) const {
    return then(parameter.forbids_tasks ? as_steps_without_tasks(pin->first, parameter.key)
                                        : as_steps(pin->first),
                [pin](const Node&, Draft&) { pin->given = true; });
  }
  Slot operator()(sim::Branch* branch) const { return as_steps(branch->first); }
  Slot operator()(std::vector<sim::Case>* cases) const { return as_cases(*cases); }
  Slot operator()(std::vector<sim::NamedFormula>* values) const { return as_variables(*values); }
  Slot operator()(std::vector<sim::CallerFormula>* values) const {
    return as_caller_values(*values);
  }
  Slot operator()(std::vector<sim::StructField>* fields) const { return as_struct_fields(*fields); }
};

Slot slot_of(const sim::Parameter& parameter) {
  return std::visit(SlotOfValue{parameter}, parameter.value);
}

Need need_of(const sim::Parameter& parameter) {
  if (parameter.is_shorthand) {
    return parameter.is_required ? Need::kRequiredShorthand : Need::kOptionalShorthand;
  }
  return parameter.is_required ? Need::kRequired : Need::kOptional;
}

// The keys directly below `prefix`, which is empty or ends in a dot.
std::vector<Key> keys_below(std::string_view prefix, std::span<const sim::Parameter> parameters) {
  std::vector<Key> keys;
  for (const sim::Parameter& parameter : parameters) {
    if (!parameter.key.starts_with(prefix)) continue;
    const std::size_t dot = parameter.key.find('.', prefix.size());
    const std::string_view name = parameter.key.substr(0, dot).substr(prefix.size());
    if (dot == std::string_view::npos) {
      keys.push_back({name, slot_of(parameter), parameter.description, need_of(parameter)});
    } else if (std::ranges::find(keys, name, &Key::name) == keys.end()) {
      keys.push_back({name, as_record(keys_below(parameter.key.substr(0, dot + 1), parameters))});
    }
  }
  return keys;
}

}  // namespace

std::vector<Key> keys_of(sim::Configurable& configurable) {
  return keys_below("", sim::parameters_of(configurable).all());
}

Slot as_arguments(sim::Configurable& configurable) {
  const sim::Parameters parameters = sim::parameters_of(configurable);
  const auto whole = std::ranges::find_if(parameters.all(), &sim::Parameter::is_whole);
  return whole != parameters.all().end() ? slot_of(*whole)
                                         : as_record(keys_below("", parameters.all()));
}

}  // namespace gasworks::content
