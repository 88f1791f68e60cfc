#include "content/slots/values.h"

#include <limits>

namespace gasworks::content {
namespace {

// Calls `store` with a number that is within the bounds.
Slot number_slot(Form::Type type, Bounds bounds, std::function<void(double)> store) {
  return {[type, bounds] { return bounded({type}, bounds); },
          [type, bounds, store = std::move(store)](const Node& node, Draft& draft) {
            if (type == Form::Type::kNumber) {
              if (const auto number = read_number(node, draft.diagnostics, bounds)) store(*number);
            } else if (const auto whole = read_integer(node, draft.diagnostics, bounds)) {
              store(*whole);
            }
          }};
}

}  // namespace

Slot as_flag(bool& value) {
  return {[] { return Form{Form::Type::kBool}; },
          [&value](const Node& node, Draft& draft) {
            value = read_bool(node, draft.diagnostics).value_or(value);
          }};
}

Slot as_number(double& value, Bounds bounds) {
  return number_slot(Form::Type::kNumber, bounds, [&value](double number) { value = number; });
}

Slot as_number(float& value, Bounds bounds) {
  return number_slot(Form::Type::kNumber, bounds,
                     [&value](double number) { value = static_cast<float>(number); });
}

Slot as_whole_number(std::int32_t& value, Bounds bounds) {
  return number_slot(Form::Type::kInteger, bounds,
                     [&value](double number) { value = static_cast<std::int32_t>(number); });
}

Slot as_team(sim::Team& value) {
  return number_slot(Form::Type::kInteger, {0, std::numeric_limits<sim::Team>::max()},
                     [&value](double number) { value = static_cast<sim::Team>(number); });
}

Slot as_seconds(sim::Duration& value, double least) {
  return number_slot(Form::Type::kNumber, {least, sim::to_seconds(sim::kLongestDuration)},
                     [&value](double seconds) { value = sim::from_seconds(seconds); });
}

Slot as_vector(sim::Vec3& value, Bounds bounds) {
  return {[bounds] {
            return bounded({Form::Type::kList, {bounded({Form::Type::kNumber}, bounds)}}, {3, 3});
          },
          [&value, bounds](const Node& node, Draft& draft) {
            value = read_vec3(node, draft.diagnostics, bounds).value_or(value);
          }};
}

Slot as_text(std::string_view what,
             std::function<void(std::string_view, const Node&, Draft&)> use) {
  return {[] { return Form{Form::Type::kText}; },
          [what, use = std::move(use)](const Node& node, Draft& draft) {
            if (const auto text = read_text(node, what, draft.diagnostics)) use(*text, node, draft);
          }};
}

Slot as_choice_index(std::uint8_t& index, std::vector<std::string_view> words, std::uint8_t first) {
  Slot slot;
  slot.form = [words] { return Form{Form::Type::kWord, {}, {words.begin(), words.end()}}; };
  slot.read = [&index, words = std::move(words), first](const Node& node, Draft& draft) {
    if (const auto chosen = read_choice(node, words, draft.diagnostics)) {
      index = static_cast<std::uint8_t>(first + *chosen);
    }
  };
  return slot;
}

}  // namespace gasworks::content
