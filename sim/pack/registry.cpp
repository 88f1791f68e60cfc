#include "sim/pack/registry.h"

#include "sim/core/name_index.h"

namespace gasworks::sim {
namespace {

template <class Entry>
const Entry* find_registered(const std::vector<Entry>& entries, std::string_view name) {
  for (const Entry& entry : entries) {
    if (entry.name.size() == name.size() && fold_case(entry.name) == fold_case(name)) return &entry;
  }
  return nullptr;
}

template <class Entry>
void add_registered(std::vector<Entry>& entries, Entry entry) {
  if (const Entry* taken = find_registered(entries, entry.name)) {
    entries[static_cast<std::size_t>(taken - entries.data())] = std::move(entry);
  } else {
    entries.push_back(std::move(entry));
  }
}

}  // namespace

void Registry::add(StepKind kind) { add_registered(steps_, std::move(kind)); }

void Registry::add(TargetingKind kind) { add_registered(targetings_, std::move(kind)); }

void Registry::add_function(FormulaFunction function) {
  add_registered(functions_, std::move(function));
}

const StepKind* Registry::find_step(std::string_view name) const {
  return find_registered(steps_, name);
}

const TargetingKind* Registry::find_targeting(std::string_view name) const {
  return find_registered(targetings_, name);
}

const FormulaFunction* Registry::find_function(std::string_view name) const {
  return find_registered(functions_, name);
}

}  // namespace gasworks::sim
