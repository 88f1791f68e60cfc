// Reports what the readers of text and of Unreal's files found.
#pragma once

#include <span>

#include "content/diagnostics/diagnostics.h"
#include "content/unreal/file_problem.h"

namespace gasworks::content {

inline Location locate(const Location& file, TextPosition position) {
  return {file.file, position.line, position.column};
}

inline void report_file_problems(const Location& file, std::span<const FileProblem> problems,
                                 Diagnostics& diagnostics) {
  for (const FileProblem& problem : problems) {
    diagnostics.add({problem.is_error() ? Severity::kError : Severity::kWarning,
                     locate(file, problem.position), "", problem.message});
  }
}

}  // namespace gasworks::content
