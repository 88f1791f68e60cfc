#include "content/yaml/node.h"

namespace gasworks::content {

const Node* Node::find(std::string_view key) const {
  for (const Entry& entry : entries) {
    if (entry.key.text == key) return &entry.value;
  }
  return nullptr;
}

std::string describe(const Node& node) {
  if (node.is_scalar()) return in_quotes(node.text);
  if (node.is_list()) return "a list";
  return node.is_map() ? "a map" : "nothing";
}

}  // namespace gasworks::content
