// A place in the pack that YAML can fill. The format is described once, as slots within slots, and
// both the loader and the JSON Schema come from that description, so they cannot drift apart.
#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "content/draft/draft.h"
#include "content/slots/form.h"
#include "content/yaml/node.h"

namespace gasworks::content {

using ReadNode = std::function<void(const Node&, Draft&)>;
using ReadEntry = std::function<void(const Entry&, Draft&)>;

// It refers to its place, which must outlive it, and leaves the default there after an error.
struct Slot {
  std::function<Form()> form;
  ReadNode read;
};

enum class Need : std::uint8_t {
  kOptional,
  kRequired,
  // Its value may also stand in place of the whole record.
  kOptionalShorthand,
  kRequiredShorthand,
};

struct Key {
  std::string_view name;
  Slot slot;
  std::string_view description;
  Need need = Need::kOptional;
};

// A map with these keys. They are read in this order, however the file orders them.
Slot as_record(std::vector<Key> keys);
// A list, each of whose items `item` reads.
Slot as_each(Slot item);
// A map with the user's own keys, each of whose entries `read` takes.
Slot as_each_entry(std::function<Form()> value_form, ReadEntry read);
// `first` for a node of which `is_first` holds, and `second` for any other.
Slot as_either(bool (*is_first)(const Node&), Slot first, Slot second);
// A list of no more than `items`.
Slot at_most(std::size_t items, Slot list);
// Runs `after` once `slot` has read.
Slot then(Slot slot, ReadNode after);
// Takes the node and does nothing: for a key that is read elsewhere.
Slot as_read_elsewhere(Form form);
// Gives a form that many keys share a name in the schema.
Slot named(std::string_view name, Form (*expand)(const sim::Registry&), ReadNode read);

// The form of the slots that `slot_of` makes for a T.
template <class T, class SlotOf>
std::function<Form()> form_of(SlotOf slot_of) {
  return [slot_of] {
    T value{};
    return slot_of(value).form();
  };
}

// Reads into a new T, and hands it to use(T&, const Node&, Draft&).
template <class T, class SlotOf, class Use>
Slot as_new(SlotOf slot_of, Use use) {
  return {form_of<T>(slot_of), [slot_of, use](const Node& node, Draft& draft) {
            T value{};
            slot_of(value).read(node, draft);
            use(value, node, draft);
          }};
}

// Appends to `items`.
template <class T, class SlotOf>
Slot as_list(std::vector<T>& items, SlotOf slot_of) {
  return as_each(as_new<T>(
      slot_of, [&items](T& item, const Node&, Draft&) { items.push_back(std::move(item)); }));
}

// Reads each value of a map into a new T, and hands it to use(T&, const Node& key, Draft&).
template <class T, class SlotOf, class Use>
Slot as_map(SlotOf slot_of, Use use) {
  return as_each_entry(form_of<T>(slot_of), [slot_of, use](const Entry& entry, Draft& draft) {
    T value{};
    slot_of(value).read(entry.value, draft);
    use(value, entry.key, draft);
  });
}

inline bool is_map_node(const Node& node) { return node.is_map(); }
inline bool is_list_node(const Node& node) { return node.is_list(); }

}  // namespace gasworks::content
