// A YAML document as plain values that know their place, with aliases and merges written out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics/diagnostics.h"

namespace gasworks::content {

struct Entry;

struct Node {
  enum class Kind : std::uint8_t { kNull, kScalar, kList, kMap };

  Kind kind = Kind::kNull;
  bool quoted = false;  // A scalar in quotes or in a block.
  bool flow = false;    // A list in [] or a map in {}.
  // How far right of `location` a scalar's text stands, if it is there letter for letter; else -1.
  std::int8_t text_indent = -1;
  Location location;
  std::string text;            // Of a scalar, as written: its reader decides its type.
  std::vector<Node> items;     // Of a list.
  std::vector<Entry> entries;  // Of a map, in order. No two keys are equal, whatever their case.

  bool is_null() const { return kind == Kind::kNull; }
  bool is_scalar() const { return kind == Kind::kScalar; }
  bool is_list() const { return kind == Kind::kList; }
  bool is_map() const { return kind == Kind::kMap; }

  // The value under exactly this key, or null.
  const Node* find(std::string_view key) const;
};

struct Entry {
  Node key;  // A scalar.
  Node value;
};

// For "expected a number, found ...": "nothing", "a list", "a map", or the scalar in quotes.
std::string describe(const Node& node);

}  // namespace gasworks::content
