// Writes plain data as bytes. Numbers keep their full width, so that a field stays in its place
// from one tick to the next and a delta finds only what changed.
#pragma once

#include <boost/config.hpp>
#include <cstring>
#include <string>
#include <string_view>

#include "sim/core/assert.h"
#include "wire/codec/plain_data.h"

namespace gasworks::sim {
class PositionHistory;
struct StepNode;
struct TargetingNode;
}  // namespace gasworks::sim

namespace gasworks::wire {

// Replaces the content of `out`, which is whole once the writer is gone.
class Writer {
 public:
  explicit Writer(std::string& out) : out_(out) {}
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer() {
    if (size_ != out_.size()) out_.resize(size_);
  }

  template <class T>
  void write(const T& value) {
    constexpr std::size_t kSize = fixed_size<T>();
    if constexpr (kSize != kVaries) {
      const char* end = put(extend(kSize), value);
      GASWORKS_ASSERT(end == out_.data() + size_);
    } else if constexpr (Record<T>) {
      boost::pfr::for_each_field(value, [this](const auto& field) { this->write(field); });
    } else {
      write(static_cast<std::uint32_t>(value.size()));
      write_elements(value);
    }
  }

  std::size_t size() const { return size_; }

  // These hold objects of the registry, which describe themselves.
  void write(const sim::StepNode& node);
  void write(const sim::TargetingNode& node);

  void write(const sim::PositionHistory& history);

 private:
  static constexpr std::size_t kVaries = SIZE_MAX;

  template <class T>
  static constexpr std::size_t fixed_size() {
    if constexpr (Scalar<T> || Vector<T> || kIsId<T> || std::is_same_v<T, sim::Duration>) {
      return sizeof(T);
    } else if constexpr (kIsArray<T>) {
      static_assert(fixed_size<typename T::value_type>() != kVaries);
      return std::tuple_size_v<T> * fixed_size<typename T::value_type>();
    } else if constexpr (Record<T>) {
      return fields_size<T>(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    } else {
      return kVaries;
    }
  }

  template <class T, std::size_t... Fields>
  static constexpr std::size_t fields_size(std::index_sequence<Fields...> /*fields*/) {
    std::size_t total = 0;
    for (const std::size_t size : {fixed_size<boost::pfr::tuple_element_t<Fields, T>>()...}) {
      if (size == kVaries) return kVaries;
      total += size;
    }
    return total;
  }

  // What has a fixed size is written with no further check of the room left.
  template <class T>
  static char* put(char* at, const T& value) {
    if constexpr (kIsId<T>) {
      // "None" becomes 0, which costs nothing in a delta.
      return put(at, static_cast<decltype(value.value)>(value.value + 1));
    } else if constexpr (kIsArray<T>) {
      for (const auto& element : value) at = put(at, element);
      return at;
    } else if constexpr (Record<T>) {
      boost::pfr::for_each_field(value, [&at](const auto& field) { at = put(at, field); });
      return at;
    } else {
      std::memcpy(at, &value, sizeof(T));
      return at + sizeof(T);
    }
  }

  template <class List>
  void write_elements(const List& list) {
    constexpr std::size_t kSize = fixed_size<typename List::value_type>();
    if constexpr (kSize != kVaries) {
      char* at = extend(kSize * list.size());
      for (const auto& element : list) at = put(at, element);
      GASWORKS_ASSERT(at == out_.data() + size_);
    } else {
      for (const auto& element : list) write(element);
    }
  }

  // Called for each field, where the call would be most of its cost.
  BOOST_FORCEINLINE char* extend(std::size_t bytes) {
    const std::size_t start = size_;
    size_ += bytes;
    if (size_ > out_.size()) grow();
    return out_.data() + start;
  }

  void grow();

  std::string& out_;
  std::size_t size_ = 0;
};

template <class... Values>
std::string bytes_of(const Values&... values) {
  std::string bytes;
  {
    Writer out(bytes);
    (out.write(values), ...);
  }
  return bytes;
}

}  // namespace gasworks::wire
