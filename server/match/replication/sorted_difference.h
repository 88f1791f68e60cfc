// Walks two sorted lists side by side to find what changed.
#pragma once

#include <functional>
#include <vector>

namespace gasworks::match {

// Calls `visit` with each element of `after` that `before` lacks or holds with another value. Both
// are sorted by `key`.
template <typename T, typename Key, typename Visit>
void for_each_changed(const std::vector<T>& before, const std::vector<T>& after, Key key,
                      Visit visit) {
  auto old = before.begin();
  for (const T& element : after) {
    while (old != before.end() && std::invoke(key, *old) < std::invoke(key, element)) ++old;
    if (old == before.end() || !(*old == element)) visit(element);
  }
}

// Calls `visit` with each key of `before` that `after` lacks.
template <typename T, typename Key, typename Visit>
void for_each_removed(const std::vector<T>& before, const std::vector<T>& after, Key key,
                      Visit visit) {
  auto kept = after.begin();
  for (const T& element : before) {
    const auto& wanted = std::invoke(key, element);
    while (kept != after.end() && std::invoke(key, *kept) < wanted) ++kept;
    if (kept == after.end() || std::invoke(key, *kept) != wanted) visit(wanted);
  }
}

}  // namespace gasworks::match
