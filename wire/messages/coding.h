// Reads and writes one field of a generated message, whatever holds it.
#pragma once

#include <bit>
#include <boost/nowide/utf/utf.hpp>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "wire/messages/message.h"

namespace gasworks::msg {

// What a field's C++ type does not say.
enum class As : std::uint8_t { kPlain, kZigZag, kText };

template <class Value>
constexpr wire::WireType wire_type_of() {
  if constexpr (std::is_class_v<Value>) return wire::WireType::kDelimited;
  if constexpr (std::is_same_v<Value, float>) return wire::WireType::kFixed32;
  if constexpr (std::is_same_v<Value, double>) return wire::WireType::kFixed64;
  return wire::WireType::kVarint;
}

// As in Protocol Buffers' library, a field of another wire type is taken for an unknown one.
template <class Value>
bool holds(const wire::ProtoReader& field) {
  return field.type() == wire_type_of<Value>();
}

template <As Coding, class Number>
Number number_from(std::uint64_t bits) {
  if constexpr (Coding == As::kZigZag) {
    return wire::unzigzag(static_cast<std::uint32_t>(bits));
  } else if constexpr (std::is_same_v<Number, float>) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  } else if constexpr (std::is_same_v<Number, double>) {
    return std::bit_cast<double>(bits);
  } else {
    return static_cast<Number>(bits);
  }
}

template <As Coding, class Number>
std::uint64_t bits_of(Number number) {
  if constexpr (Coding == As::kZigZag) {
    return wire::zigzag(number);
  } else if constexpr (std::is_same_v<Number, float>) {
    return std::bit_cast<std::uint32_t>(number);
  } else if constexpr (std::is_same_v<Number, double>) {
    return std::bit_cast<std::uint64_t>(number);
  } else {
    return static_cast<std::uint64_t>(number);
  }
}

inline bool is_utf8(std::string_view text) {
  namespace utf = boost::nowide::utf;
  for (auto next = text.begin(); next != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  }
  return true;
}

// Each returns false if the field is malformed.

template <As Coding, class Value>
bool read_field(const wire::ProtoReader& field, Value& value) {
  if (!holds<Value>(field)) return true;
  if constexpr (std::is_same_v<Value, std::string>) {
    value = field.bytes();
    return Coding != As::kText || is_utf8(value);
  } else if constexpr (std::is_class_v<Value>) {
    return value.MergeFromString(field.bytes());
  } else {
    value = number_from<Coding, Value>(field.bits());
    return true;
  }
}

template <As Coding, class Number>
bool read_field(const wire::ProtoReader& field, std::optional<Number>& number) {
  return !holds<Number>(field) || read_field<Coding>(field, number.emplace());
}

template <As Coding, class Value>
bool read_field(const wire::ProtoReader& field, Child<Value>& child) {
  return !holds<Value>(field) || read_field<Coding>(field, child.make());
}

template <As Coding, class Element>
bool read_field(const wire::ProtoReader& field, Repeated<Element>& list) {
  if (holds<Element>(field)) return read_field<Coding>(field, *list.Add());
  if constexpr (std::is_class_v<Element>) {
    return true;
  } else {
    wire::ProtoReader packed(field.bytes());
    while (packed.next_element(wire_type_of<Element>())) {
      *list.Add() = number_from<Coding, Element>(packed.bits());
    }
    return !packed.malformed();
  }
}

template <As Coding, class Value>
void write_present(wire::ProtoWriter out, int field, const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    out.present_bytes(field, value);
  } else if constexpr (std::is_class_v<Value>) {
    out.nested(field, [&] { value.write(out); });
  } else {
    out.present_bits(field, wire_type_of<Value>(), bits_of<Coding>(value));
  }
}

template <As Coding, class Value>
void write_field(wire::ProtoWriter out, int field, const Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    out.bytes(field, value);
  } else if (bits_of<Coding>(value) != 0) {
    write_present<Coding>(out, field, value);
  }
}

template <As Coding, class Number>
void write_field(wire::ProtoWriter out, int field, const std::optional<Number>& number) {
  if (number) write_present<Coding>(out, field, *number);
}

template <As Coding, class Value>
void write_field(wire::ProtoWriter out, int field, const Child<Value>& child) {
  if (child.has_value()) write_present<Coding>(out, field, *child);
}

template <As Coding, class Element>
void write_field(wire::ProtoWriter out, int field, const Repeated<Element>& list) {
  if constexpr (std::is_class_v<Element>) {
    for (const Element& element : list) write_present<Coding>(out, field, element);
  } else if (!list.empty()) {
    out.nested(field, [&] {
      for (const Element element : list)
        out.bits(wire_type_of<Element>(), bits_of<Coding>(element));
    });
  }
}

}  // namespace gasworks::msg
