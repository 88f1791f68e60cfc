// A delta is a list of changed sections. Each gives its number and its new size, then its changed
// 8-byte words, then a 0. A word gives how many words on it lies from the last one, a mask of its
// changed bytes, and those bytes. Past a section's old end, bytes are compared with zero.
#include "wire/delta.h"

#include <array>
#include <cstring>
#include <optional>
#include <utility>

#include "wire/proto_writer.h"

namespace gasworks::wire {
namespace {

constexpr std::size_t kWordBytes = 8;

// The first byte is the lowest, as every supported platform is little-endian.
inline std::uint64_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint64_t word = 0;
  if (offset + kWordBytes <= bytes.size()) {
    std::memcpy(&word, bytes.data() + offset, kWordBytes);
  } else if (offset < bytes.size()) {
    std::memcpy(&word, bytes.data() + offset, bytes.size() - offset);
  }
  return word;
}

void append_word(std::uint64_t before, std::uint64_t after, std::string& delta) {
  std::array<char, 1 + kWordBytes> mask_and_bytes{};
  std::size_t size = 1;
  unsigned mask = 0;
  for (unsigned bit = 1; before != after; bit <<= 1U, before >>= 8U, after >>= 8U) {
    if (static_cast<char>(before) == static_cast<char>(after)) continue;
    mask |= bit;
    mask_and_bytes[size++] = static_cast<char>(after);
  }
  mask_and_bytes[0] = static_cast<char>(mask);
  delta.append(mask_and_bytes.data(), size);
}

void append_changed_words(std::string_view from, std::string_view to, std::string& delta) {
  from = from.substr(0, to.size());
  std::size_t gap = 1;
  for (std::size_t offset = 0; offset < to.size(); offset += kWordBytes, ++gap) {
    const std::uint64_t before = word_at(from, offset);
    const std::uint64_t after = word_at(to, offset);
    if (before == after) continue;
    append_varint(delta, std::exchange(gap, 0));
    append_word(before, after, delta);
  }
  delta.push_back(0);
}

std::optional<std::uint8_t> take_byte(std::string_view& delta) {
  if (delta.empty()) return std::nullopt;
  const auto byte = static_cast<std::uint8_t>(delta.front());
  delta.remove_prefix(1);
  return byte;
}

// Four bytes hold every size and position up to kMaxSliceBytes.
std::optional<std::size_t> take_size(std::string_view& delta) {
  std::size_t value = 0;
  for (unsigned shift = 0; shift < 28; shift += 7) {
    const auto byte = take_byte(delta);
    if (!byte) break;
    value |= std::size_t{*byte & 0x7FU} << shift;
    if (*byte < 0x80) return value;
  }
  return std::nullopt;
}

bool apply_changed_words(std::string& section, std::string_view& delta) {
  for (std::size_t words = 0;;) {
    const auto gap = take_size(delta);
    if (!gap) return false;
    if (*gap == 0) return true;
    words += *gap;
    const auto mask = take_byte(delta);
    if (!mask || words > section.size()) return false;
    for (std::size_t i = 0; i < kWordBytes; ++i) {
      if ((*mask >> i & 1U) == 0) continue;
      const std::size_t offset = (words - 1) * kWordBytes + i;
      const auto byte = take_byte(delta);
      if (!byte || offset >= section.size()) return false;
      section[offset] = static_cast<char>(*byte);
    }
  }
}

}  // namespace

void make_delta(const SliceImage& from, const SliceImage& to, std::string& delta) {
  delta.clear();
  for (std::size_t i = 0; i < to.sections.size(); ++i) {
    const bool existed = i < from.sections.size();
    if (existed && from.sections[i] == to.sections[i]) continue;
    append_varint(delta, i);
    append_varint(delta, to.sections[i].size());
    append_changed_words(existed ? from.sections[i] : std::string_view{}, to.sections[i], delta);
  }
}

Problem apply_delta(SliceImage& image, std::string_view delta) {
  std::size_t total = 0;
  for (const std::string& section : image.sections) total += section.size();

  for (std::size_t first_allowed = 0; !delta.empty();) {
    const auto index = take_size(delta);
    const auto size = take_size(delta);
    if (!index || !size) return "slice_delta: is cut short";
    if (*index < first_allowed || *index >= kMaxSliceSections) {
      return "slice_delta: names a section out of order";
    }
    first_allowed = *index + 1;
    if (*index >= image.sections.size()) image.sections.resize(*index + 1);

    std::string& section = image.sections[*index];
    total = total - section.size() + *size;
    if (total > kMaxSliceBytes) return "slice_delta: makes the slice larger than its limit";
    section.resize(*size);
    if (!apply_changed_words(section, delta)) {
      return "slice_delta: is cut short, or writes past the end of a section";
    }
  }
  return std::nullopt;
}

}  // namespace gasworks::wire
