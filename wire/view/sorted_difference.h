// Walks two sorted lists side by side to find what changed.
#pragma once

#include <algorithm>
#include <functional>

#include "sim/core/assert.h"

namespace gasworks::wire {

// And holds no key twice.
template <typename List, typename Key>
bool is_in_order(const List& list, Key key) {
  return std::ranges::adjacent_find(list, std::greater_equal{}, key) == list.end();
}

// Calls `visit` with each element of `after` that `before` lacks or holds with another value. Both
// are sorted by `key`.
template <typename List, typename Key, typename Visit>
void for_each_changed(const List& before, const List& after, Key key, Visit visit) {
  GASWORKS_ASSERT(is_in_order(before, key) && is_in_order(after, key));
  auto old = before.begin();
  for (const auto& element : after) {
    while (old != before.end() && std::invoke(key, *old) < std::invoke(key, element)) ++old;
    if (old == before.end() || !(*old == element)) visit(element);
  }
}

// Calls `visit` with each key of `before` that `after` lacks.
template <typename List, typename Key, typename Visit>
void for_each_removed(const List& before, const List& after, Key key, Visit visit) {
  GASWORKS_ASSERT(is_in_order(before, key) && is_in_order(after, key));
  auto kept = after.begin();
  for (const auto& element : before) {
    const auto& wanted = std::invoke(key, element);
    while (kept != after.end() && std::invoke(key, *kept) < wanted) ++kept;
    if (kept == after.end() || std::invoke(key, *kept) != wanted) visit(wanted);
  }
}

}  // namespace gasworks::wire
