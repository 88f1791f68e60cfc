// Reads a file given as text, and describes the result in a line.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "content/unreal/unreal_file.h"

namespace gasworks::content {

using ::testing::HasSubstr;

inline std::string problems_of(std::string_view bytes) {
  std::string lines;
  for (const FileProblem& problem : read_unreal_file("f", bytes).problems) {
    lines += describe("f", problem) + '\n';
  }
  return lines;
}

// "A.B Old>New " for tags, "Name 1=10 2=20; " for curves, or the problems if one is an error.
inline std::string contents_of(std::string_view bytes) {
  const UnrealFile file = read_unreal_file("f", bytes);
  if (has_errors(file.problems)) return problems_of(bytes);
  std::ostringstream line;
  for (const auto& tag : file.tags) line << tag.name << ' ';
  for (const auto& redirect : file.redirects) {
    line << redirect.old_name << '>' << redirect.new_name << ' ';
  }
  for (const auto& curve : file.curves) {
    line << curve.name;
    for (const auto& key : curve.keys) line << ' ' << key.x << '=' << key.y;
    line << "; ";
  }
  return line.str();
}

}  // namespace gasworks::content
