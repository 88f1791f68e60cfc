// An attribute's value on the wire: a float, and beside it a double if the float is not exact.
#pragma once

#include "wire/messages/proto_writer.h"

namespace gasworks::wire {

inline void write_exact_if_needed(ProtoWriter out, int field, double value) {
  if (static_cast<float>(value) != value) out.present_double(field, value);
}

// For msg::AttributeValue and msg::OwnAttribute.
template <class Message>
void write_value(ProtoWriter out, double value) {
  out.real(Message::kValueFieldNumber, static_cast<float>(value));
  write_exact_if_needed(out, Message::kExactValueFieldNumber, value);
}

template <class Message>
double value_of(const Message& message) {
  return message.has_exact_value() ? message.exact_value() : message.value();
}

}  // namespace gasworks::wire
