// What is wrong with a text file, and where.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

namespace gasworks::content {

// Both count from 1, and a column counts characters, as editors do.
struct TextPosition {
  int line = 1;
  int column = 1;

  friend bool operator==(const TextPosition&, const TextPosition&) = default;
};

struct FileProblem {
  enum class Severity { kWarning, kError };

  Severity severity = Severity::kError;
  TextPosition position;
  std::string message;  // The cause and the fix, without the file's name or the position.

  [[nodiscard]] bool is_error() const { return severity == Severity::kError; }
};

[[nodiscard]] inline bool has_errors(std::span<const FileProblem> problems) {
  return std::ranges::any_of(problems, &FileProblem::is_error);
}

// "Damage.csv:3:7: error: ...", on one line.
[[nodiscard]] std::string describe(std::string_view file_name, const FileProblem& problem);

}  // namespace gasworks::content
