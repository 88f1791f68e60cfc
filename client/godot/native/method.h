// Makes a method that GDScript can call, and check the types of, from a C function's signature.
#pragma once

#include <gasworks.h>

#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "variant.h"

namespace gasworks::godot {

// What an instance of the native class holds. It is null until it has been opened.
using Client = gasworks_client*;

// A parameter that must be of one of Godot's reference types.
template <Type kReferred>
struct Reference : Variant {
  static constexpr Type kType = kReferred;
};
using Array = Reference<GDEXTENSION_VARIANT_TYPE_ARRAY>;
using Callable = Reference<GDEXTENSION_VARIANT_TYPE_CALLABLE>;
using Dictionary = Reference<GDEXTENSION_VARIANT_TYPE_DICTIONARY>;
using Object = Reference<GDEXTENSION_VARIANT_TYPE_OBJECT>;

struct Method {
  const char* name;
  bool is_static;
  Type result;
  std::vector<Type> parameters;
  std::function<Variant(Client* self, const Variant* arguments)> invoke;
};

template <class Value>
constexpr Type type_of() {
  if constexpr (std::is_void_v<Value>)
    return GDEXTENSION_VARIANT_TYPE_NIL;
  else if constexpr (std::is_same_v<Value, bool>)
    return GDEXTENSION_VARIANT_TYPE_BOOL;
  else if constexpr (std::is_integral_v<Value>)
    return GDEXTENSION_VARIANT_TYPE_INT;
  else if constexpr (std::is_floating_point_v<Value>)
    return GDEXTENSION_VARIANT_TYPE_FLOAT;
  else if constexpr (std::is_same_v<Value, const char*>)
    return GDEXTENSION_VARIANT_TYPE_STRING;
  else if constexpr (std::is_same_v<Value, Vector3>)
    return GDEXTENSION_VARIANT_TYPE_VECTOR3;
  else
    return std::remove_cvref_t<Value>::kType;
}

// Lives until the call that it is an argument of returns.
struct Utf8 {
  std::string bytes;
  operator const char*() const { return bytes.c_str(); }
};

template <class Parameter>
auto argument_from(const Variant& value) {
  if constexpr (std::is_integral_v<Parameter>)
    return static_cast<Parameter>(value.to_int());
  else if constexpr (std::is_floating_point_v<Parameter>)
    return value.to_float();
  else if constexpr (std::is_same_v<Parameter, const char*>)
    return Utf8{value.to_utf8()};
  else if constexpr (std::is_same_v<Parameter, Vector3>)
    return value.to_vector();
  else
    return std::remove_cvref_t<Parameter>{value};
}

template <class Result, class... Parameters, class Function>
Method make_method(const char* name, bool is_static, Function function) {
  const auto invoke = [function](Client* self, [[maybe_unused]] const Variant* arguments) {
    return [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>)->Variant {
      if constexpr (std::is_void_v<Result>) {
        function(self, argument_from<Parameters>(arguments[kIndex])...);
        return {};
      } else {
        return static_cast<Result>(function(self, argument_from<Parameters>(arguments[kIndex])...));
      }
    }
    (std::index_sequence_for<Parameters...>{});
  };
  return {name, is_static, type_of<Result>(), {type_of<Parameters>()...}, invoke};
}

// The function's first parameter is the client. The ABI's int32_t results say yes or no.
template <class Result, class Self, class... Parameters>
Method method(const char* name, Result (*function)(Self, Parameters...)) {
  using Returned = std::conditional_t<std::is_same_v<Result, std::int32_t>, bool, Result>;
  return make_method<Returned, Parameters...>(
      name, false,
      [function](Client* self, const auto&... all) { return function(*self, all...); });
}

template <class Result, class... Parameters>
Method static_method(const char* name, Result (*function)(Parameters...)) {
  return make_method<Result, Parameters...>(
      name, true, [function](Client*, const auto&... all) { return function(all...); });
}

// Godot keeps a pointer to `method`.
void register_method(GDExtensionClassLibraryPtr library, const char* class_name, Method& method);

}  // namespace gasworks::godot
