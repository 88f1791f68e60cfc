// Turns a YAML file into nodes, and reports the traps of the language on the way.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>

#include "content/diagnostics/diagnostics.h"
#include "content/yaml/node.h"

namespace gasworks::content {

// Of files that share the limits, with their aliases written out.
struct YamlSize {
  std::size_t nodes = 0;
  std::size_t alias_bytes = 0;

  bool is_past_limit() const;
};

// `bytes` may be UTF-8 or UTF-16, with any line ends. An empty file is a null node. Gives nothing
// if the file cannot be followed to its end; lesser errors, such as a duplicate key, leave a tree
// that is worth checking further, so ask `diagnostics` too. The file is added to `shared`.
std::optional<Node> parse_yaml(std::string_view file_name, std::string_view bytes,
                               Diagnostics& diagnostics, YamlSize* shared = nullptr);

std::optional<Node> parse_yaml_file(const std::filesystem::path& path, Diagnostics& diagnostics);

}  // namespace gasworks::content
