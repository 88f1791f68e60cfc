// Walks the fields of an encoded message, copying nothing and decoding only what is asked for.
#pragma once

#include <boost/config.hpp>
#include <cstdint>
#include <optional>
#include <string_view>

#include "wire/messages/wire_type.h"

namespace gasworks::wire {

// Takes one off the front. Nothing if it is cut short, or too long.
BOOST_FORCEINLINE std::optional<std::uint64_t> take_varint(std::string_view& bytes) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    value |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) return value;
  }
  return std::nullopt;
}

class ProtoReader {
 public:
  explicit ProtoReader(std::string_view message) : rest_(message) {}

  // Moves to the next field. False at the end, and at anything malformed.
  BOOST_FORCEINLINE bool next() {
    if (rest_.empty()) return false;
    const std::uint64_t key = next_varint();
    if (key > UINT32_MAX) give_up();
    number_ = static_cast<int>(key >> 3U);
    return take_value(static_cast<WireType>(key & 7U));
  }
  // The same in the content of a packed list.
  bool next_element(WireType type) { return !rest_.empty() && take_value(type); }
  bool malformed() const { return malformed_; }

  int number() const { return number_; }
  WireType type() const { return type_; }
  // Of a number of any wire type.
  std::uint64_t bits() const { return bits_; }
  // Each is zero, or empty, for a field of another type.
  std::uint64_t value() const { return type_ == WireType::kVarint ? bits_ : 0; }
  std::uint32_t id() const { return static_cast<std::uint32_t>(value()); }
  std::int32_t sint() const { return unzigzag(id()); }
  std::string_view bytes() const { return bytes_; }

  // For a repeated uint32, packed or not.
  template <class Visit>
  void for_each_id(Visit visit) const {
    if (type_ == WireType::kVarint) return visit(id());
    for (ProtoReader list(bytes_); !list.rest_.empty();) {
      visit(static_cast<std::uint32_t>(list.next_varint()));
    }
  }

 private:
  BOOST_FORCEINLINE bool take_value(WireType type) {
    bits_ = 0;
    bytes_ = {};
    switch (type_ = type) {
      case WireType::kVarint:
        bits_ = next_varint();
        break;
      case WireType::kDelimited:
        bytes_ = take(next_varint());
        break;
      case WireType::kFixed32:
        take_fixed(4);
        break;
      case WireType::kFixed64:
        take_fixed(8);
        break;
      default:
        give_up();
    }
    return !malformed_;
  }

  void take_fixed(std::size_t size) {
    const std::string_view bytes = take(size);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
      bits_ |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << 8 * i;
    }
  }

  BOOST_FORCEINLINE std::uint64_t next_varint() {
    const std::optional<std::uint64_t> value = take_varint(rest_);
    if (!value) give_up();
    return value.value_or(0);
  }

  std::string_view take(std::uint64_t size) {
    if (size > rest_.size()) give_up();
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(size));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void give_up() {
    malformed_ = true;
    rest_ = {};
  }

  std::string_view rest_;
  std::string_view bytes_;
  std::uint64_t bits_ = 0;
  int number_ = 0;
  WireType type_ = WireType::kVarint;
  bool malformed_ = false;
};

inline int count_fields(std::string_view message, int number) {
  int count = 0;
  for (ProtoReader field(message); field.next();) count += field.number() == number ? 1 : 0;
  return count;
}

// The content of the first field of this number, which is a message or bytes.
inline std::optional<std::string_view> find_field(std::string_view message, int number) {
  for (ProtoReader field(message); field.next();) {
    if (field.number() == number) return field.bytes();
  }
  return std::nullopt;
}

}  // namespace gasworks::wire
