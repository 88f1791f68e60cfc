// Turns a text file's bytes, however an editor saved them, into UTF-8 with "\n" line ends.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/unreal/file_problem.h"

namespace gasworks::content {

struct DecodedText {
  std::string text;  // Valid UTF-8 with no byte-order mark, CR or NUL. Empty after an error.
  std::vector<FileProblem> problems;
};

// Reads UTF-8, and UTF-16 in either byte order, each with or without a mark. Anything else that is
// text is taken for Windows-1252, with a warning. A binary or damaged file is an error.
[[nodiscard]] DecodedText decode_text(std::string_view bytes);

}  // namespace gasworks::content
