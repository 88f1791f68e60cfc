// The step `call`, which stands for the steps of a named list, with its arguments written in.
#pragma once

#include <optional>

#include "content/slots/slot.h"

namespace gasworks::content {

Form any_form();
Form call_form();

struct Call {
  // Its place among the draft's step lists.
  std::size_t list = 0;
  Node steps;
};

// Nothing after an error.
std::optional<Call> write_out_call(const Node& arguments, Draft& draft);

}  // namespace gasworks::content
