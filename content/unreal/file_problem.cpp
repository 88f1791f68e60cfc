#include "content/unreal/file_problem.h"

namespace gasworks::content {

std::string describe(std::string_view file_name, const FileProblem& problem) {
  return std::string(file_name) + ':' + std::to_string(problem.position.line) + ':' +
         std::to_string(problem.position.column) +
         (problem.is_error() ? ": error: " : ": warning: ") + problem.message;
}

}  // namespace gasworks::content
