// An input made of steps. Each is a protobuf field whose number says what to do, so that one
// mutator serves both the script and the messages inside it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gasworks::fuzz {

// It has a number or bytes, and the other reads as empty.
struct ScriptStep {
  int kind = 0;
  std::uint64_t number = 0;
  std::string bytes;
};

// No steps if it is malformed.
std::vector<ScriptStep> parse_script(std::string_view script);

void add_step(std::string& script, int kind, std::uint64_t number);
void add_step(std::string& script, int kind, std::string_view bytes);

}  // namespace gasworks::fuzz
