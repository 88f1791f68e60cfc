// Reads nodes as values. Each reader reports a node of the wrong form and then gives nothing, so
// its caller carries on to the next mistake.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics/diagnostics.h"
#include "content/yaml/node.h"
#include "sim/core/vector.h"

namespace gasworks::content {

// Both ends are included. By default, what a 32-bit float can hold.
struct Bounds {
  double min = -static_cast<double>(std::numeric_limits<float>::max());
  double max = static_cast<double>(std::numeric_limits<float>::max());
};

// Decimal and finite: 010 is ten, and 0x10, 1_000 and .nan are not numbers.
std::optional<double> parse_number(std::string_view text);

// Reports "expected <what>, found ...".
void report_expected(const Node& node, std::string_view what, Diagnostics& diagnostics);

std::optional<double> read_number(const Node& node, Diagnostics& diagnostics, Bounds bounds = {});
std::optional<int> read_integer(const Node& node, Diagnostics& diagnostics, Bounds bounds = {});
// Only true and false: YAML's older yes, no, on and off are refused.
std::optional<bool> read_bool(const Node& node, Diagnostics& diagnostics);
// Any scalar. `what` is for the error, as in "an effect's name". The view is into the node.
std::optional<std::string_view> read_text(const Node& node, std::string_view what,
                                          Diagnostics& diagnostics);
// The index of the word in `choices`, whatever its case.
std::optional<std::size_t> read_choice(const Node& node, std::span<const std::string_view> choices,
                                       Diagnostics& diagnostics);
std::optional<sim::Vec2> read_vec2(const Node& node, Diagnostics& diagnostics, Bounds bounds = {});
std::optional<sim::Vec3> read_vec3(const Node& node, Diagnostics& diagnostics, Bounds bounds = {});

// A key with no value is an empty list or map.
std::span<const Node> read_list(const Node& node, Diagnostics& diagnostics);
// For a map whose keys are the user's own names.
std::span<const Entry> read_entries(const Node& node, Diagnostics& diagnostics);

// A map whose keys the format fixes. Ask for every key that it may have, then call finish(). The
// keys' text must live until then.
class Fields {
 public:
  Fields(const Node& node, Diagnostics& diagnostics);

  // Null if absent.
  const Node* find(std::string_view key);
  // As find, and finish() reports its absence.
  const Node* require(std::string_view key);
  // Reports keys that nobody asked for, each with the nearest that somebody did, and missing ones.
  void finish();

 private:
  const Node& node_;
  Diagnostics& diagnostics_;
  std::vector<std::string_view> asked_;
  std::vector<std::string_view> missing_;
};

}  // namespace gasworks::content
