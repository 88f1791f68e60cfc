// The protocol's enums as the SDK, logs and metrics spell them.
#pragma once

#include <google/protobuf/descriptor.h>
#include <google/protobuf/generated_enum_reflection.h>

#include <string>

#include "sim/core/name_index.h"

namespace gasworks::wire {

// "too_slow" for CLOSE_REASON_TOO_SLOW. A newer server's value has no name here, and is "unknown".
template <class Enum>
std::string word_for(Enum value) {
  const auto& type = *google::protobuf::GetEnumDescriptor<Enum>();
  const auto* named = type.FindValueByNumber(value);
  const auto prefix_size = type.value(0)->name().rfind("UNSPECIFIED");
  return named != nullptr ? sim::fold_case(named->name().substr(prefix_size)) : "unknown";
}

}  // namespace gasworks::wire
