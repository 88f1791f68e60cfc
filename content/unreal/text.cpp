#include "content/unreal/text.h"

#include <array>

namespace gasworks::content {
namespace {

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

}  // namespace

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
