// The entry points that libFuzzer and the corpus test share. They run from the source root.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gasworks::fuzz {

struct Input {
  std::string name;
  std::string bytes;
};

struct Target {
  enum class Form : std::uint8_t { kText, kScript };

  std::string_view name;
  Form form = Form::kText;
  // Returns why the input was refused, or nothing if all of it was accepted. Both are fine: a fault
  // is a crash, a sanitizer's report or an exception.
  std::string (*run)(std::string_view input) = nullptr;
  // Binary ones are made by the product itself, so they follow its formats.
  std::vector<Input> (*seeds)() = nullptr;
};

extern const Target kClientMessages;
extern const Target kServerMessages;
extern const Target kPack;
extern const Target kFormula;
extern const Target kUnrealFile;
extern const Target kReplay;
extern const Target kTransports;
extern const Target kPackets;

inline constexpr std::array kTargets{&kClientMessages, &kServerMessages, &kPack,       &kFormula,
                                     &kUnrealFile,     &kReplay,         &kTransports, &kPackets};

// For what the product promises whatever the input.
inline void require(bool holds, std::string_view broken_promise) {
  if (!holds) throw std::logic_error(std::string(broken_promise));
}

std::string read_whole(const std::string& path);
// By name. None if there is no such folder.
std::vector<Input> inputs_in(const std::string& folder);

}  // namespace gasworks::fuzz
