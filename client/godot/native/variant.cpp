#include "variant.h"

namespace gasworks::godot {
namespace {

void expect(bool succeeded, const char* action, const char* subject) {
  if (succeeded) return;
  const std::string message = std::string("Gasworks could not ") + action + " " + subject +
                              ". Are the addon's scripts and its bin folder of one release?";
  engine.print_error(message.c_str(), __func__, "gasworks", __LINE__, false);
}

}  // namespace

Text::Text(Type type, const char* utf8) : type_(type) {
  const auto construct = type == GDEXTENSION_VARIANT_TYPE_STRING
                             ? engine.string_new_with_utf8_chars
                             : engine.string_name_new_with_utf8_chars;
  construct(&opaque_, utf8 != nullptr ? utf8 : "");
}

Text::~Text() { engine.variant_get_ptr_destructor(type_)(&opaque_); }

Variant::Variant(Type type, const void* value) {
  if (value != nullptr)
    engine.get_variant_from_type_constructor(type)(this, const_cast<void*>(value));
}

void Variant::write(Type type, void* value) const {
  engine.get_variant_to_type_constructor(type)(value, opaque_.data());
}

std::string Variant::to_utf8() const {
  const Text text = Text::string("");
  write(text.type(), text.pointer());
  std::string utf8(engine.string_to_utf8_chars(text.pointer(), nullptr, 0), '\0');
  engine.string_to_utf8_chars(text.pointer(), utf8.data(), std::ssize(utf8));
  return utf8;
}

Variant Variant::get(const char* property) const {
  Variant value;
  GDExtensionBool valid = 0;
  engine.variant_get_named(this, Text::name(property).pointer(), &value, &valid);
  expect(valid != 0, "get", property);
  return value;
}

void Variant::set(const char* property, const Variant& value) const {
  GDExtensionBool valid = 0;
  engine.variant_set_named(opaque_.data(), Text::name(property).pointer(), &value, &valid);
  expect(valid != 0, "set", property);
}

Variant Variant::at(std::int64_t index) const {
  Variant element;
  GDExtensionBool valid = 0;
  GDExtensionBool out_of_bounds = 0;
  engine.variant_get_indexed(this, index, &element, &valid, &out_of_bounds);
  expect(valid != 0, "get", "an element");
  return element;
}

void Variant::put(const Variant& key, const Variant& value) const {
  GDExtensionBool valid = 0;
  engine.variant_set(opaque_.data(), &key, &value, &valid);
  expect(valid != 0, "set", "an element");
}

Variant Variant::call_with(const char* method,
                           std::span<const GDExtensionConstVariantPtr> arguments) const {
  Variant result;
  GDExtensionCallError error{};
  engine.variant_call(opaque_.data(), Text::name(method).pointer(), arguments.data(),
                      std::ssize(arguments), &result, &error);
  expect(error.error == GDEXTENSION_CALL_OK, "call", method);
  return result;
}

}  // namespace gasworks::godot
