// A vector whose first few elements need no allocation, and searches over such lists.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>

#include "sim/core/assert.h"
#include "sim/core/ids.h"

namespace gasworks::sim {

template <class T, std::size_t InlineCapacity>
using List = boost::container::small_vector<T, InlineCapacity>;

// Room in a list of the actors around a place, where that list lives on the stack or is one of few.
inline constexpr std::size_t kCrowd = 128;

// The first element whose `member` is `value`, or null.
template <class Range, class Member, class Value>
auto find_by(Range& range, Member member, const Value& value) -> decltype(&*range.begin()) {
  for (auto& element : range) {
    if (element.*member == value) return &element;
  }
  return nullptr;
}

template <class Range, class Value>
bool contains(const Range& range, const Value& value) {
  for (const auto& element : range) {
    if (element == value) return true;
  }
  return false;
}

template <class Range, class Element>
void erase_element(Range& range, const Element* element) {
  GASWORKS_ASSERT(element >= range.data() && element < range.data() + range.size());
  range.erase(range.begin() + (element - range.data()));
}

// Reactions may add to or remove from a list while it is walked. So walk these, and find each anew.
template <class Range, class Predicate>
List<Handle, 16> handles_where(const Range& range, Predicate wanted) {
  List<Handle, 16> handles;
  for (const auto& element : range) {
    if (wanted(element)) handles.push_back(element.handle);
  }
  return handles;
}

}  // namespace gasworks::sim
