#include "content/schema.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "content/sections/section.h"

namespace gasworks::content {
namespace {

using Json = nlohmann::ordered_json;

class SchemaWriter {
 public:
  explicit SchemaWriter(const sim::Registry& registry) : registry_(registry) {}

  const Json& definitions() const { return definitions_; }

  Json write(const Form& form) {
    switch (form.type) {
      case Form::Type::kNull:
        return {{"type", "null"}};
      case Form::Type::kBool:
        return {{"type", "boolean"}};
      case Form::Type::kInteger:
        return with_bounds({{"type", "integer"}}, form.bounds, "minimum", "maximum");
      case Form::Type::kNumber:
        return with_bounds({{"type", "number"}}, form.bounds, "minimum", "maximum");
      case Form::Type::kText:
        return {{"type", "string"}};
      case Form::Type::kWord:
        return {{"enum", form.words}};
      case Form::Type::kList:
        return with_bounds({{"type", collection("array", form)}, {"items", write(form.parts[0])}},
                           form.bounds, "minItems", "maxItems");
      case Form::Type::kMap:
        return with_bounds(
            {{"type", collection("object", form)}, {"additionalProperties", write(form.parts[0])}},
            form.bounds, "minProperties", "maxProperties");
      case Form::Type::kRecord:
        return with_bounds(record(form), form.bounds, "minProperties", "maxProperties");
      case Form::Type::kAnyOf:
        return {{"anyOf", alternatives(form)}};
      case Form::Type::kNamed:
        break;
    }
    return reference(form);
  }

 private:
  static Json with_bounds(Json schema, Bounds bounds, const char* least, const char* most) {
    const auto number = [](double value) {
      return value == std::trunc(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
    };
    if (bounds.min != Bounds{}.min) schema[least] = number(bounds.min);
    if (bounds.max != Bounds{}.max) schema[most] = number(bounds.max);
    return schema;
  }

  // A key with no value reads as an empty collection, where one may be empty.
  static Json collection(const char* type, const Form& form) {
    const bool may_be_empty = form.null_is_empty && form.bounds.min <= 0 &&
                              std::ranges::none_of(form.parts, &Form::required);
    return may_be_empty ? Json::array({type, "null"}) : Json(type);
  }

  Json record(const Form& form) {
    Json properties = Json::object();
    Json required = Json::array();
    for (const Form& part : form.parts) {
      Json& property = properties[part.key] = Json::object();
      if (!part.description.empty()) property["description"] = part.description;
      property.update(write(part));
      if (part.required) required.push_back(part.key);
    }
    Json schema = {{"type", collection("object", form)},
                   {"properties", std::move(properties)},
                   {"additionalProperties", false}};
    if (!required.empty()) schema["required"] = std::move(required);
    return schema["properties"].contains("extends") ? with_inheritance(schema) : schema;
  }

  // In a definition that extends another, null takes an inherited key away.
  static Json with_inheritance(const Json& own) {
    Json heir = own;
    for (const auto& [key, property] : heir["properties"].items()) {
      if (key != "extends") property = {{"anyOf", Json::array({property, Json{{"type", "null"}}})}};
    }
    return {{"if", {{"required", Json::array({"extends"})}}}, {"then", heir}, {"else", own}};
  }

  Json alternatives(const Form& form) {
    Json all = Json::array();
    for (const Form& part : form.parts) {
      if (part.type == Form::Type::kAnyOf) {
        for (Json& inner : alternatives(part)) all.push_back(std::move(inner));
      } else {
        all.push_back(write(part));
      }
    }
    return all;
  }

  Json reference(const Form& form) {
    const std::string& name = form.words.front();
    if (!definitions_.contains(name)) {
      definitions_[name] = nullptr;  // So that a form which holds itself is expanded once.
      Json expanded = write(form.expand(registry_));
      definitions_[name] = std::move(expanded);
    }
    return {{"$ref", "#/definitions/" + name}};
  }

  const sim::Registry& registry_;
  Json definitions_ = Json::object();
};

}  // namespace

std::string pack_schema(const sim::Registry& registry) {
  std::vector<Key> keys;
  for (Section& section : all_sections()) {
    keys.push_back({section.key, std::move(section.slot), section.description});
  }
  SchemaWriter writer(registry);
  Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                 {"title", "Gasworks content pack"}};
  schema.update(writer.write(as_record(std::move(keys)).form()));
  schema["definitions"] = writer.definitions();
  return schema.dump(1) + '\n';
}

}  // namespace gasworks::content
