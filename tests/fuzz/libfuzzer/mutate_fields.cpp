#include <google/protobuf/unknown_field_set.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#include "tests/fuzz/libfuzzer/mutation.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace gasworks::fuzz {
namespace {

using google::protobuf::UnknownField;
using google::protobuf::UnknownFieldSet;

constexpr int kHighestFieldNumber = 16;

constexpr std::array<std::uint64_t, 9> kEdgeIntegers{
    0xFF,        0xFFFF,    INT32_MAX,   INT32_MAX + 1ULL, UINT32_MAX,
    1ULL << 60U, INT64_MAX, 1ULL << 63U, UINT64_MAX};
constexpr std::array<float, 11> kEdgeFloats{0,     1,     -1,     1e-40F,   1e-20F, 1e9F,
                                            1e20F, 3e38F, -3e38F, INFINITY, NAN};
constexpr std::array<double, 8> kEdgeDoubles{0, -1, 1e-300, 1e10, 1e300, -1e300, INFINITY, NAN};

template <class Bits>
Bits mutate_bits(Bits bits) {
  LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(&bits), sizeof bits, sizeof bits);
  return bits;
}

// Small numbers are ids, and near ones are ticks.
std::uint64_t mutate_integer(std::uint64_t value, Chance& chance) {
  if (chance.one_in(3)) return chance.below(chance.one_in(2) ? 4 : 64);
  if (chance.one_in(2)) return value + chance.below(9) - 4;
  return chance.one_in(2) ? chance.pick(kEdgeIntegers) : mutate_bits(value);
}

std::uint32_t mutate_float(std::uint32_t bits, Chance& chance) {
  return chance.one_in(2) ? std::bit_cast<std::uint32_t>(chance.pick(kEdgeFloats))
                          : mutate_bits(bits);
}

std::uint64_t mutate_double(std::uint64_t bits, Chance& chance) {
  return chance.one_in(2) ? std::bit_cast<std::uint64_t>(chance.pick(kEdgeDoubles))
                          : mutate_bits(bits);
}

// The next place that seems to hold such a number, or else `from`.
template <class Real>
std::size_t find_everyday(const std::string& bytes, std::size_t from) {
  for (std::size_t at = from; at + sizeof(Real) <= bytes.size(); ++at) {
    Real value = 0;
    std::memcpy(&value, &bytes[at], sizeof value);
    if (std::abs(value) >= 0.01 && std::abs(value) <= 1e6) return at;
  }
  return from;
}

// Rules and slices have no field tags, so they survive only a change that moves nothing.
void mutate_in_place(std::string& bytes, Chance& chance) {
  std::size_t at = chance.below(bytes.size());
  const auto change = [&](auto value, auto mutate) {
    const std::size_t size = std::min(sizeof value, bytes.size() - at);
    std::memcpy(&value, &bytes[at], size);
    value = static_cast<decltype(value)>(mutate(value, chance));
    std::memcpy(&bytes[at], &value, size);
  };
  switch (chance.below(7)) {
    case 0:
      at = find_everyday<float>(bytes, at);
      return change(std::uint32_t{}, mutate_float);
    case 1:
      return change(std::uint32_t{}, mutate_integer);
    case 2:
      return change(std::uint64_t{}, mutate_integer);
    case 3:
      at = find_everyday<double>(bytes, at);
      return change(std::uint64_t{}, mutate_double);
    case 4:
      std::fill_n(&bytes[at], std::min(1 + chance.below(16), bytes.size() - at), '\0');
      return;
    default:
      return change(std::uint8_t{}, mutate_integer);
  }
}

void mutate_value(UnknownField& field, Chance& chance) {
  switch (field.type()) {
    case UnknownField::TYPE_VARINT:
      return field.set_varint(mutate_integer(field.varint(), chance));
    case UnknownField::TYPE_FIXED32:
      return field.set_fixed32(mutate_float(field.fixed32(), chance));
    case UnknownField::TYPE_FIXED64:
      return field.set_fixed64(mutate_double(field.fixed64(), chance));
    case UnknownField::TYPE_LENGTH_DELIMITED:
      return mutate_fields(*field.mutable_length_delimited(), chance);
    case UnknownField::TYPE_GROUP:
      return;
  }
}

void add_any_field(UnknownFieldSet& fields, Chance& chance) {
  const int number = 1 + static_cast<int>(chance.below(chance.one_in(2) ? 7 : kHighestFieldNumber));
  if (chance.one_in(2)) {
    fields.AddLengthDelimited(number);
  } else if (chance.one_in(3)) {
    chance.one_in(4) ? fields.AddFixed64(number, 0) : fields.AddFixed32(number, 0);
  } else {
    fields.AddVarint(number, 0);
  }
  mutate_value(*fields.mutable_field(fields.field_count() - 1), chance);
}

// A long field has more in it to change, but must not take all the attention.
std::size_t pick_field(const UnknownFieldSet& fields, Chance& chance) {
  std::vector<std::size_t> ends;
  std::size_t total = 0;
  for (int i = 0; i < fields.field_count(); ++i) {
    const UnknownField& field = fields.field(i);
    const bool has_bytes = field.type() == UnknownField::TYPE_LENGTH_DELIMITED;
    const std::size_t size = has_bytes ? field.length_delimited().size() : 0;
    ends.push_back(total += 2 + static_cast<std::size_t>(std::pow(size, 0.7)));
  }
  return std::upper_bound(ends.begin(), ends.end(), chance.below(total)) - ends.begin();
}

}  // namespace

void mutate_bytes(std::string& bytes, std::size_t max_size) {
  const std::size_t size = bytes.size();
  bytes.resize(max_size);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, max_size));
}

void mutate_fields(std::string& message, Chance& chance) {
  UnknownFieldSet fields;
  if (chance.one_in(50) || !fields.ParseFromString(message)) {
    if (!message.empty() && !chance.one_in(5)) return mutate_in_place(message, chance);
    return mutate_bytes(message, message.size() + 64);
  }

  std::vector<int> order(fields.field_count());
  for (int i = 0; i < fields.field_count(); ++i) order[i] = i;
  const auto insert_anywhere = [&](int field, std::size_t copies) {
    order.insert(order.begin() + static_cast<int>(chance.below(order.size() + 1)), copies, field);
  };
  if (order.empty() || chance.one_in(10)) {
    add_any_field(fields, chance);
    insert_anywhere(fields.field_count() - 1, 1);
  } else if (const auto field = static_cast<int>(pick_field(fields, chance)); chance.one_in(16)) {
    insert_anywhere(field, chance.one_in(8) ? 1 + chance.below(40) : 1);
  } else if (chance.one_in(16)) {
    order.erase(order.begin() + field);
  } else {
    mutate_value(*fields.mutable_field(field), chance);
  }

  UnknownFieldSet result;
  for (const int field : order) result.AddField(fields.field(field));
  result.SerializeToString(&message);
}

}  // namespace gasworks::fuzz
