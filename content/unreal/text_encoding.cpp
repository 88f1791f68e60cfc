#include "content/unreal/text_encoding.h"

#include <array>
#include <cstdint>
#include <optional>

#include "content/unreal/text.h"

namespace gasworks::content {
namespace {

enum class ByteOrder { kLittle, kBig };

void append_utf8(std::string& text, char32_t code) {
  const auto put = [&](char32_t byte) { text += static_cast<char>(byte); };
  if (code < 0x80) return put(code);
  const unsigned trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLeads = {0, 0xC0, 0xE0, 0xF0};
  put(kLeads[trailing] | (code >> (6 * trailing)));
  for (unsigned i = trailing; i-- > 0;) put(0x80U | ((code >> (6 * i)) & 0x3FU));
}

// The length of the well-formed UTF-8 character that starts `bytes`, or 0.
std::size_t utf8_length(std::string_view bytes) {
  const auto lead = static_cast<std::uint8_t>(bytes[0]);
  if (lead < 0x80) return 1;
  const std::size_t length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || length == 0 || bytes.size() < length) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const auto byte = static_cast<std::uint8_t>(bytes[i]);
    if ((byte & 0xC0U) != 0x80) return 0;
    code = (code << 6U) | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return code < kSmallest[length] || code > 0x10FFFF || surrogate ? 0 : length;
}

std::size_t valid_utf8_prefix(std::string_view bytes) {
  std::size_t offset = 0;
  while (offset < bytes.size()) {
    const std::size_t length = utf8_length(bytes.substr(offset));
    if (length == 0) break;
    offset += length;
  }
  return offset;
}

// Without a mark, UTF-16 shows in the zero high bytes of its ASCII characters.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::kLittle;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::kBig;
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 2048);
  std::array<std::size_t, 2> zeros = {};
  for (std::size_t i = 0; i < units * 2; ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  if (zeros[1] * 3 > units && zeros[0] * 8 < zeros[1]) return ByteOrder::kLittle;
  if (zeros[0] * 3 > units && zeros[1] * 8 < zeros[0]) return ByteOrder::kBig;
  return std::nullopt;
}

// Stops at damage, and says whether it reached the end.
bool append_utf16(std::string& text, std::string_view bytes, ByteOrder order) {
  const auto unit = [&](std::size_t offset) -> char32_t {
    const char32_t first = static_cast<std::uint8_t>(bytes[offset]);
    const char32_t second = static_cast<std::uint8_t>(bytes[offset + 1]);
    return order == ByteOrder::kLittle ? first | (second << 8U) : second | (first << 8U);
  };
  for (std::size_t offset = 0; offset + 1 < bytes.size(); offset += 2) {
    char32_t code = unit(offset);
    if (code >= 0xD800 && code < 0xE000) {
      offset += 2;
      if (code >= 0xDC00 || offset + 1 >= bytes.size()) return false;
      const char32_t low = unit(offset);
      if (low < 0xDC00 || low >= 0xE000) return false;
      code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
    }
    append_utf8(text, code);
  }
  return bytes.size() % 2 == 0;
}

std::string from_windows_1252(std::string_view bytes) {
  // The only bytes whose code points differ from their values are 0x80 to 0x9F.
  constexpr std::array<char16_t, 32> kHigh = {
      0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021, 0x2C6,  0x2030, 0x160,
      0x2039, 0x152,  0x8D,   0x17D,  0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
  std::string text;
  for (const char c : bytes) {
    const auto byte = static_cast<std::uint8_t>(c);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kHigh[byte - 0x80] : byte);
  }
  return text;
}

// Also drops byte-order marks, which joining two files leaves at the start of a line.
std::string with_plain_line_ends(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // The end-of-file byte of DOS tools.
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((plain.empty() || plain.back() == '\n') && text.substr(i).starts_with(kMark)) {
      i += kMark.size() - 1;
    } else if (text[i] != '\r') {
      plain += text[i];
    } else if (!text.substr(i + 1).starts_with('\n')) {
      plain += '\n';
    }
  }
  return plain;
}

FileProblem problem_after(std::string_view text, FileProblem::Severity severity,
                          std::string message) {
  const std::string plain = with_plain_line_ends(text);
  return {severity, PositionFinder(plain).at(plain.size()), std::move(message)};
}

DecodedText undecodable_after(std::string_view text, std::string message) {
  return {{}, {problem_after(text, FileProblem::Severity::kError, std::move(message))}};
}

const char* named_binary_format(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
    return "this is a workbook or an archive, not text; save the sheet as CSV";
  }
  if (bytes.starts_with("\xC1\x83\x2A\x9E")) {
    return "this is an Unreal asset, not text; export it from the editor as CSV or JSON";
  }
  if (bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4)) ||
      bytes.starts_with(std::string_view("\0\0\xFE\xFF", 4))) {
    return "this file is UTF-32; save it as UTF-8";
  }
  return nullptr;
}

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  if (const char* message = named_binary_format(bytes)) return undecodable_after({}, message);

  DecodedText decoded;
  if (const std::optional<ByteOrder> order = utf16_order(bytes)) {
    if (!append_utf16(decoded.text, bytes, *order)) {
      return undecodable_after(decoded.text, "the UTF-16 text is damaged or cut short here");
    }
  } else if (const std::size_t valid = valid_utf8_prefix(bytes); valid == bytes.size()) {
    decoded.text = bytes;
  } else if (bytes.starts_with("\xEF\xBB\xBF")) {
    return undecodable_after(bytes.substr(0, valid), "the UTF-8 text is damaged here");
  } else {
    decoded.text = from_windows_1252(bytes);
    decoded.problems.push_back(
        problem_after(bytes.substr(0, valid), FileProblem::Severity::kWarning,
                      "this is not UTF-8, so the file was read as Windows-1252; save it as UTF-8"));
  }

  if (const std::size_t zero = decoded.text.find('\0'); zero != std::string::npos) {
    return undecodable_after(std::string_view(decoded.text).substr(0, zero),
                             "this is a binary file, not text: it holds a zero byte");
  }
  decoded.text = with_plain_line_ends(decoded.text);
  return decoded;
}

}  // namespace gasworks::content
