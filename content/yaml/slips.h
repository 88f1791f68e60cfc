// Names the slips of typing and pasting that yaml-cpp passes over, or describes in its own terms.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gasworks::content {

struct Slip {
  int line = 0;
  std::string_view advice;
};

// yaml-cpp takes some lines that are indented with tabs for more of the line above.
std::optional<Slip> find_slip_in_indentation(std::string_view text);

// It lets a quotation that is never closed swallow the rest of the file. `text` starts at a scalar.
bool quotation_is_closed(std::string_view text);

// Word processors and web pages put in characters that only look like YAML's. Empty if none did.
std::string_view advice_on_look_alikes(std::string_view text);

// What to look for, given yaml-cpp's message and its line, which counts from 0.
std::string explain_syntax_error(const std::string& message, std::string_view text, int line);

}  // namespace gasworks::content
