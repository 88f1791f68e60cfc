// The shape that a YAML value may have. The JSON Schema is written from these.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "content/yaml/read.h"

namespace gasworks::sim {
class Registry;
}

namespace gasworks::content {

struct Form {
  enum class Type : std::uint8_t {
    kNull,
    kBool,
    kInteger,
    kNumber,
    kText,
    kWord,    // One of `words`.
    kList,    // Of parts[0].
    kMap,     // From the user's own keys to parts[0].
    kRecord,  // Each part is one of its keys.
    kAnyOf,   // Any of its parts.
    kNamed,   // What `expand` gives. It is written once, under words[0], and so may hold itself.
  };

  Type type = Type::kNull;
  std::vector<Form> parts;
  std::vector<std::string> words;
  Bounds bounds;  // Of a number, or of how many items or keys there are.
  Form (*expand)(const sim::Registry& registry) = nullptr;
  bool null_is_empty = true;  // Of a collection that may be empty.

  // As a part of a record.
  std::string key;
  std::string description;
  bool required = false;
};

inline Form bounded(Form form, Bounds bounds) {
  form.bounds = bounds;
  return form;
}

inline Form either_form(std::vector<Form> forms) { return {Form::Type::kAnyOf, std::move(forms)}; }
inline Form word_form(std::string word) { return {Form::Type::kWord, {}, {std::move(word)}}; }
inline Form named_form(std::string name, Form (*expand)(const sim::Registry&)) {
  return {Form::Type::kNamed, {}, {std::move(name)}, {}, expand};
}

}  // namespace gasworks::content
