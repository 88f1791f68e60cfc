#include "content/yaml/collections.h"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <utility>

#include "content/diagnostics/spelling.h"
#include "sim/core/name_index.h"

namespace gasworks::content {
namespace {

// A formula has no more arguments than this between its first and last comma.
constexpr std::size_t kMostFormulaPieces = 64;

bool is_plain(const Node& node) { return node.is_scalar() && !node.quoted; }

std::ptrdiff_t open_parentheses(const Node& node) {
  return std::ranges::count(node.text, '(') - std::ranges::count(node.text, ')');
}

Node& value_of(Node& item) { return item; }
Node& value_of(Entry& entry) { return entry.value; }
const Node* piece_of(const Node& item) { return is_plain(item) ? &item : nullptr; }
const Node* piece_of(const Entry& entry) {
  return entry.value.is_null() ? piece_of(entry.key) : nullptr;
}

// Appends to `start` the pieces that close its parentheses, and counts them; 0 if none do.
template <typename Element>
std::size_t join_pieces(Node& start, std::span<const Element> rest) {
  std::ptrdiff_t open = is_plain(start) ? open_parentheses(start) : 0;
  std::string tail;
  for (std::size_t i = 0; open > 0 && i < std::min(rest.size(), kMostFormulaPieces); ++i) {
    const Node* piece = piece_of(rest[i]);
    if (piece == nullptr) break;
    tail += ", " + piece->text;
    open += open_parentheses(*piece);
    if (open <= 0) {
      start.text += tail;
      return i + 1;
    }
  }
  return 0;
}

// YAML reads {magnitude: min(a, b)} as two keys. Mending it keeps the one mistake one error.
template <typename Element>
void mend_split_formulas(std::vector<Element>& elements, std::string_view brackets,
                         Diagnostics& diagnostics) {
  std::size_t kept = 0;
  for (std::size_t i = 0; i < elements.size(); ++i, ++kept) {
    if (kept != i) elements[kept] = std::move(elements[i]);
    Node& value = value_of(elements[kept]);
    const std::size_t pieces = join_pieces<Element>(value, std::span(elements).subspan(i + 1));
    if (pieces == 0) continue;
    diagnostics.error(value.location, "inside " + std::string(brackets) +
                                          " a comma ends the value, so quote the formula: " +
                                          in_quotes(value.text));
    i += pieces;
  }
  elements.resize(kept);
}

bool is_merge(const Entry& entry) { return is_plain(entry.key) && entry.key.text == "<<"; }

class MapBuilder {
 public:
  explicit MapBuilder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  // Whether the key may stand beside those claimed before.
  bool claim(const Node& key) {
    if (!key.is_scalar()) {
      diagnostics_.error(key.location, "expected a name as the key, found " + describe(key) +
                                           (key.is_null() ? "; to use null, quote it" : ""));
      return false;
    }
    const auto [first, is_new] = claimed_.try_emplace(sim::fold_case(key.text), key.location.line);
    if (!is_new) {
      diagnostics_.error(key.location, "duplicate key " + in_quotes(key.text) +
                                           ": it is defined twice, first on line " +
                                           std::to_string(first->second));
    }
    return is_new;
  }

  // The map's own keys win, then those of the earlier source.
  void merge(Node& sources, std::vector<Entry>& into) {
    for (Node& source : sources.is_list() ? std::span(sources.items) : std::span(&sources, 1)) {
      if (!source.is_map()) {
        diagnostics_.error(source.location, "<< merges a map or a list of maps, as in <<: *base; " +
                                                ("found " + describe(source)));
      }
      for (Entry& entry : source.entries) {
        if (claimed_.try_emplace(sim::fold_case(entry.key.text), entry.key.location.line).second) {
          into.push_back(std::move(entry));
        }
      }
    }
  }

 private:
  Diagnostics& diagnostics_;
  std::unordered_map<std::string, int> claimed_;
};

}  // namespace

void finish_list(Node& list, Diagnostics& diagnostics) {
  if (list.flow) mend_split_formulas(list.items, "[...]", diagnostics);
}

void finish_map(Node& map, Diagnostics& diagnostics) {
  if (map.flow) mend_split_formulas(map.entries, "{...}", diagnostics);
  MapBuilder builder(diagnostics);
  std::erase_if(map.entries, [&](const Entry& entry) { return !builder.claim(entry.key); });

  const auto merge = std::ranges::find_if(map.entries, is_merge);
  if (merge == map.entries.end()) return;
  std::vector<Entry> merged;
  builder.merge(merge->value, merged);
  map.entries.insert(map.entries.erase(merge), std::make_move_iterator(merged.begin()),
                     std::make_move_iterator(merged.end()));
}

}  // namespace gasworks::content
