// What the generated messages are made of.
//
// They spell their accessors and calls as Protocol Buffers' own C++ classes do, but need no
// runtime, and keep their memory when they are cleared. Unknown fields are dropped, and a reference
// to an element of a list lasts only until the list grows.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wire/messages/proto_reader.h"
#include "wire/messages/proto_writer.h"

namespace gasworks::msg {

template <class Value>
void clear_value(Value& value) {
  if constexpr (requires { value.Clear(); }) {
    value.Clear();
  } else if constexpr (requires { value.clear(); }) {
    value.clear();
  } else {
    value = {};
  }
}

// A message or a string that may be absent, and then reads as empty.
template <class Value>
class Child {
 public:
  Child() = default;
  Child(const Child& other) { *this = other; }
  Child(Child&& other) noexcept { *this = std::move(other); }
  ~Child() = default;

  Child& operator=(const Child& other) {
    if (this == &other) return *this;
    if (other.is_present_) make() = *other.value_;
    is_present_ = other.is_present_;
    return *this;
  }
  Child& operator=(Child&& other) noexcept {
    value_.swap(other.value_);
    is_present_ = std::exchange(other.is_present_, false);
    return *this;
  }

  bool has_value() const { return is_present_; }
  const Value& operator*() const { return is_present_ ? *value_ : nothing(); }
  // What it holds, or else an empty one that it holds from now on.
  Value& make() {
    if (!value_) {
      value_ = std::make_unique<Value>();
    } else if (!is_present_) {
      clear_value(*value_);
    }
    is_present_ = true;
    return *value_;
  }
  void clear() { is_present_ = false; }

 private:
  static const Value& nothing() {
    static const Value empty;
    return empty;
  }

  std::unique_ptr<Value> value_;
  bool is_present_ = false;
};

template <class Element>
class Repeated {
 public:
  Repeated() = default;
  Repeated(const Repeated& other) { MergeFrom(other); }
  Repeated(Repeated&& other) noexcept { *this = std::move(other); }
  ~Repeated() = default;

  Repeated& operator=(const Repeated& other) {
    if (this == &other) return *this;
    Clear();
    MergeFrom(other);
    return *this;
  }
  Repeated& operator=(Repeated&& other) noexcept {
    elements_.swap(other.elements_);
    size_ = std::exchange(other.size_, 0);
    return *this;
  }

  using value_type = Element;
  const Element* begin() const { return elements_.data(); }
  const Element* end() const { return begin() + size_; }
  Element* begin() { return elements_.data(); }
  Element* end() { return begin() + size_; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Element& operator[](int index) const {
    GASWORKS_ASSERT(index >= 0 && index < size_);
    return begin()[index];
  }
  Element& operator[](int index) {
    GASWORKS_ASSERT(index >= 0 && index < size_);
    return begin()[index];
  }

  Element* Add() {
    if (std::cmp_equal(size_, elements_.size())) {
      elements_.emplace_back();
    } else {
      clear_value(*end());
    }
    return begin() + size_++;
  }
  template <class Others>
  void MergeFrom(const Others& others) {
    for (const auto& other : others) *Add() = other;
  }
  template <class Test>
  void erase_if(Test test) {
    size_ = static_cast<int>(std::remove_if(begin(), end(), test) - begin());
  }
  void Clear() { size_ = 0; }

 private:
  // Those past `size_` wait to be used again.
  std::vector<Element> elements_;
  int size_ = 0;
};

// `Whole` has Clear(), merge_field() and write().
template <class Whole>
class Message {
 public:
  // False if the bytes are malformed, or a string is not UTF-8.
  bool MergeFromString(std::string_view bytes) {
    wire::ProtoReader field(bytes);
    while (field.next()) {
      if (field.number() <= 0 || !static_cast<Whole&>(*this).merge_field(field)) return false;
    }
    return !field.malformed();
  }
  bool ParseFromString(std::string_view bytes) {
    static_cast<Whole&>(*this).Clear();
    return MergeFromString(bytes);
  }

  void AppendToString(std::string* bytes) const {
    static_cast<const Whole&>(*this).write(wire::ProtoWriter(*bytes));
  }
  void SerializeToString(std::string* bytes) const {
    bytes->clear();
    AppendToString(bytes);
  }
  std::string SerializeAsString() const {
    std::string bytes;
    AppendToString(&bytes);
    return bytes;
  }
};

}  // namespace gasworks::msg
