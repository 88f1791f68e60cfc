#include "content/slots/slot.h"

#include <algorithm>
#include <memory>

namespace gasworks::content {
namespace {

bool is_required(const Key& key) {
  return key.need == Need::kRequired || key.need == Need::kRequiredShorthand;
}

// The key whose value may stand alone, which it cannot if another is required.
const Key* shorthand_of(const std::vector<Key>& keys) {
  const Key* shorthand = nullptr;
  for (const Key& key : keys) {
    if (key.need == Need::kRequired) return nullptr;
    if (key.need != Need::kOptional) shorthand = &key;
  }
  return shorthand;
}

Form record_form(const std::vector<Key>& keys) {
  Form record{Form::Type::kRecord};
  for (const Key& key : keys) {
    Form& part = record.parts.emplace_back(key.slot.form());
    part.key = key.name;
    part.description = key.description;
    part.required = is_required(key);
  }
  const Key* shorthand = shorthand_of(keys);
  return shorthand != nullptr ? either_form({shorthand->slot.form(), record}) : record;
}

void read_record(const std::vector<Key>& keys, const Node& node, Draft& draft) {
  if (const Key* shorthand = shorthand_of(keys); shorthand && !node.is_map() && !node.is_null()) {
    shorthand->slot.read(node, draft);
    return;
  }
  Fields fields(node, draft.diagnostics);
  for (const Key& key : keys) {
    const Node* value = is_required(key) ? fields.require(key.name) : fields.find(key.name);
    if (value != nullptr) key.slot.read(*value, draft);
  }
  fields.finish();
}

}  // namespace

Slot as_record(std::vector<Key> keys) {
  const auto shared = std::make_shared<const std::vector<Key>>(std::move(keys));
  return {[shared] { return record_form(*shared); },
          [shared](const Node& node, Draft& draft) { read_record(*shared, node, draft); }};
}

Slot as_each(Slot item) {
  return {[form = std::move(item.form)] {
            return Form{Form::Type::kList, {form()}};
          },
          [read = std::move(item.read)](const Node& node, Draft& draft) {
            for (const Node& element : read_list(node, draft.diagnostics)) read(element, draft);
          }};
}

Slot as_each_entry(std::function<Form()> value_form, ReadEntry read) {
  return {[form = std::move(value_form)] {
            return Form{Form::Type::kMap, {form()}};
          },
          [read = std::move(read)](const Node& node, Draft& draft) {
            for (const Entry& entry : read_entries(node, draft.diagnostics)) read(entry, draft);
          }};
}

Slot as_either(bool (*is_first)(const Node&), Slot first, Slot second) {
  return {[a = std::move(first.form), b = std::move(second.form)] {
            return either_form({a(), b()});
          },
          [is_first, a = std::move(first.read), b = std::move(second.read)](
              const Node& node, Draft& draft) { (is_first(node) ? a : b)(node, draft); }};
}

Slot then(Slot slot, ReadNode after) {
  return {std::move(slot.form),
          [read = std::move(slot.read), after = std::move(after)](const Node& node, Draft& draft) {
            read(node, draft);
            after(node, draft);
          }};
}

Slot at_most(std::size_t items, Slot list) {
  list.form = [items, form = std::move(list.form)] {
    return bounded(form(), {.max = static_cast<double>(items)});
  };
  return then(std::move(list), [items](const Node& node, Draft& draft) {
    if (node.items.size() <= items) return;
    draft.diagnostics.error(node.location,
                            "this list is longer than its limit of " + std::to_string(items));
  });
}

Slot as_read_elsewhere(Form form) {
  return {[form = std::move(form)] { return form; }, [](const Node&, Draft&) {}};
}

Slot named(std::string_view name, Form (*expand)(const sim::Registry&), ReadNode read) {
  return {[name, expand] { return named_form(std::string(name), expand); }, std::move(read)};
}

}  // namespace gasworks::content
