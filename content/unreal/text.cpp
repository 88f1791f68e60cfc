#include "content/unreal/text.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <span>

namespace gasworks::content {
namespace {

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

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

// The form of Unicode that ICU finds. Its guesses among 8-bit charsets are statistics, which a
// table of numbers does not feed, so there Windows' own is taken.
std::string charset_of(std::string_view bytes) {
  constexpr int kMoreThanAStrayZero = 30;
  const auto size = static_cast<int>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status)) {
    return marked;
  }
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), size, &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = ucsdet_getName(match, &status);
    const bool is_likely = ucsdet_getConfidence(match, &status) >= kMoreThanAStrayZero;
    if (name == "UTF-8" || (name.starts_with("UTF-") && is_likely)) {
      return name;
    }
  }
  return "windows-1252";
}

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  const std::string charset = charset_of(bytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(charset.c_str(), &status));
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  std::u16string units(bytes.size() + 1, u'\0');
  const int length =
      ucnv_toUChars(converter.getAlias(), units.data(), static_cast<int>(units.size()),
                    bytes.data(), static_cast<int>(bytes.size()), &status);
  std::string text;
  icu::UnicodeString(units.data(), length).toUTF8String(text);
  text = with_plain_line_ends(text);

  using enum FileProblem::Severity;
  const auto at = [&](std::size_t offset) { return PositionFinder(text).at(offset); };
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    return {{}, {{kError, at(zero), "this is a binary file, not text: it holds a zero byte"}}};
  }
  if (status > U_ZERO_ERROR) {
    return {{},
            {{kError, at(text.size()), "the " + charset + " text is damaged or cut short here"}}};
  }
  const auto trailing = std::ranges::find_if(text, continues_a_character);
  if (charset.starts_with("UTF-") || trailing == text.end()) return {std::move(text), {}};
  return {text,
          {{kWarning, at(trailing - text.begin() - 1),
            "this is not UTF-8, so the file was read as Windows-1252; save it as UTF-8"}}};
}

TextPosition PositionFinder::at(std::size_t offset) {
  if (offset < offset_) *this = PositionFinder(text_);
  for (; offset_ < std::min(offset, text_.size()); ++offset_) {
    if (text_[offset_] == '\n') {
      position_ = {position_.line + 1, 1};
    } else if (!continues_a_character(text_[offset_])) {
      ++position_.column;
    }
  }
  return position_;
}

std::string_view without_padding(std::string_view text) {
  constexpr std::array<std::string_view, 6> kSpaces = {" ",      "\t",     "\n",
                                                       "\u00A0", "\u200B", "\u202F"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : kSpaces) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::string quote_excerpt(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length < text.size() && continues_a_character(text[length])) ++length;
  std::string excerpt(text.substr(0, length));
  std::ranges::replace_if(
      excerpt, [](unsigned char c) { return c < ' '; }, ' ');
  return '"' + excerpt + (length < text.size() ? "...\"" : "\"");
}

}  // namespace gasworks::content
