// How large a pack's files may be. Each limit stands far above real use.
#pragma once

#include <cstddef>

namespace gasworks::content {

struct ContentLimits {
  static constexpr std::size_t kYamlFileBytes = std::size_t{16} << 20U;
  static constexpr std::size_t kPackYamlBytes = std::size_t{32} << 20U;  // All YAML files together.
  static constexpr std::size_t kPackBytes = std::size_t{512} << 20U;     // With imports and meshes.
  static constexpr std::size_t kPackFiles = 10'000;
  static constexpr std::size_t kYamlNesting = 64;
  // Keys, values, lists and maps in one file, and in one pack, with every alias written out.
  static constexpr std::size_t kYamlNodes = 2'000'000;
  // The text that aliases may add to one file.
  static constexpr std::size_t kAliasBytes = std::size_t{16} << 20U;
  static constexpr std::size_t kNameBytes = 128;
  static constexpr std::size_t kTagBytes = 1'023;
  // Tags, effects, abilities and so on: of each, as many as a 16-bit id can tell apart.
  static constexpr std::size_t kDefinitions = 65'535;
  static constexpr std::size_t kFormulaBytes = 4'096;
  static constexpr std::size_t kFormulaNesting = 32;
  // Of each severity. Any more are counted, not kept.
  static constexpr std::size_t kDiagnostics = 1'000;
};

}  // namespace gasworks::content
