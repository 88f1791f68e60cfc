// One namespace of a pack: its names, in the order of their ids, and where each is defined.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics/diagnostics.h"
#include "content/yaml/node.h"
#include "sim/core/name_index.h"

namespace gasworks::content {

struct Definition {
  std::string name;
  Location location;
  const Node* body = nullptr;  // Null for what was imported or implied.

  // The place of the value under `key`, or else of the name.
  const Location& place_of(std::string_view key) const;
};

class NameTable {
 public:
  // The noun is for messages: "effect".
  explicit NameTable(std::string_view noun) : noun_(noun) {}

  // Reports a name that is taken, or one too many.
  std::optional<std::size_t> define(Definition definition, Diagnostics& diagnostics);
  std::optional<std::size_t> find(std::string_view name) const { return index_.find(name); }
  // As find, and reports an unknown name with the nearest.
  std::optional<std::size_t> resolve(std::string_view name, const Location& location,
                                     Diagnostics& diagnostics) const;

  // A file that may define more could not be read, so unknown names are not worth reporting.
  void mark_incomplete() { complete_ = false; }
  bool complete() const { return complete_; }

  std::string_view noun() const { return noun_; }
  const std::vector<Definition>& all() const { return definitions_; }
  const Definition& operator[](std::size_t index) const { return definitions_[index]; }

 private:
  std::string_view noun_;
  std::vector<Definition> definitions_;
  sim::NameIndex index_;
  bool complete_ = true;
};

// Whether it can name a definition. Reports why not.
bool check_name(std::string_view name, const Location& location, Diagnostics& diagnostics);
// As check_name, for a name that formulas must be able to spell.
bool check_identifier(std::string_view name, const Location& location, Diagnostics& diagnostics);

// A letter of any script, a digit or "_".
bool is_identifier_character(char c);

template <class Id>
Id id_from(std::optional<std::size_t> index) {
  return index ? Id::at(*index) : Id{};
}

}  // namespace gasworks::content
