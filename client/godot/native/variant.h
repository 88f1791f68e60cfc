// Godot's values, as a single-precision build lays them out.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>

#include "engine.h"

namespace gasworks::godot {

using Type = GDExtensionVariantType;

struct Vector3 {
  float x, y, z;
};

// A String or a StringName.
class Text {
 public:
  static Text string(const char* utf8) { return {GDEXTENSION_VARIANT_TYPE_STRING, utf8}; }
  static Text name(const char* utf8) { return {GDEXTENSION_VARIANT_TYPE_STRING_NAME, utf8}; }
  Text(const Text&) = delete;
  ~Text();

  Type type() const { return type_; }
  void* pointer() const { return &opaque_; }

 private:
  Text(Type type, const char* utf8);

  Type type_;
  mutable void* opaque_ = nullptr;
};

class Variant {
 public:
  Variant() = default;
  // From a value that is laid out as Godot's own of that type.
  Variant(Type type, const void* value);
  Variant(bool value) : Variant(GDEXTENSION_VARIANT_TYPE_BOOL, &value) {}
  Variant(std::int64_t value) : Variant(GDEXTENSION_VARIANT_TYPE_INT, &value) {}
  Variant(std::integral auto value) : Variant(static_cast<std::int64_t>(value)) {}
  Variant(double value) : Variant(GDEXTENSION_VARIANT_TYPE_FLOAT, &value) {}
  Variant(Vector3 value) : Variant(GDEXTENSION_VARIANT_TYPE_VECTOR3, &value) {}
  Variant(const Text& text) : Variant(text.type(), text.pointer()) {}
  Variant(const char* utf8) : Variant(Text::string(utf8)) {}
  Variant(const Variant& other) { engine.variant_new_copy(this, &other); }
  Variant& operator=(const Variant&) = delete;
  ~Variant() { engine.variant_destroy(this); }

  Type type() const { return engine.variant_get_type(this); }
  // Converts it to `type`, in memory that holds nothing yet.
  void write(Type type, void* value) const;
  bool to_bool() const { return to<GDExtensionBool>(GDEXTENSION_VARIANT_TYPE_BOOL) != 0; }
  std::int64_t to_int() const { return to<std::int64_t>(GDEXTENSION_VARIANT_TYPE_INT); }
  double to_float() const { return to<double>(GDEXTENSION_VARIANT_TYPE_FLOAT); }
  Vector3 to_vector() const { return to<Vector3>(GDEXTENSION_VARIANT_TYPE_VECTOR3); }
  std::string to_utf8() const;

  // These act on the object, array or dictionary that it refers to. A failure is logged.
  Variant get(const char* property) const;
  void set(const char* property, const Variant& value) const;
  Variant at(std::int64_t index) const;
  void put(const Variant& key, const Variant& value) const;
  Variant call(const char* method) const { return call_with(method, {}); }
  Variant call(const char* method, const Variant& argument) const {
    return call_with(method, std::array<GDExtensionConstVariantPtr, 1>{&argument});
  }

 private:
  template <class Value>
  Value to(Type type) const {
    Value value{};
    write(type, &value);
    return value;
  }
  Variant call_with(const char* method,
                    std::span<const GDExtensionConstVariantPtr> arguments) const;

  // All zero is null.
  mutable std::array<std::uint64_t, 3> opaque_{};
};

}  // namespace gasworks::godot
