#include "content/formulas/scanner.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "content/diagnostics/spelling.h"
#include "content/draft/name_table.h"
#include "content/yaml/read.h"

namespace gasworks::content {
namespace {

constexpr std::string_view kSpaces = " \t\n";

// What people bring from other languages, and what to write here.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kForeignSymbols{{
    {"&", "write \"and\""},
    {"|", "write \"or\""},
    {"!", "write \"not\""},
    {"=", "compare with \"==\""},
    {"^", "write pow(x, y)"},
    {"*", "for a power, write pow(x, y)"},
    {"?", "write if(condition, a, b)"},
    {"%", "write a share as a fraction, and a remainder as x - y * floor(x / y)"},
    {",", "write decimals with a point"},
    {".nan", "a number must be finite"},
    {".inf", "a number must be finite"},
}};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace

bool Scanner::take(std::string_view symbol) {
  const bool next = is_identifier_character(symbol.front())
                        ? same_name(next_word(), symbol)
                        : text_.substr(offset_).starts_with(symbol);
  if (next) advance(symbol.size());
  return next;
}

std::optional<double> Scanner::take_number() {
  const std::string_view rest = text_.substr(offset_);
  const std::size_t first_digit = rest.starts_with('.') ? 1 : 0;
  if (rest.size() <= first_digit || !is_digit(rest[first_digit])) return std::nullopt;
  double number = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  if (error != std::errc() || number > Bounds{}.max) fail("a number that a float can hold");
  const auto length = static_cast<std::size_t>(end - rest.data());
  if (length < next_word().size()) fail("a plain decimal number, with no unit");
  advance(length);
  return parse_number(rest.substr(0, length));
}

std::optional<Token> Scanner::take_word() {
  const Token word{next_word(), offset_};
  if (word.text.empty() || word.text.starts_with('.')) return std::nullopt;
  advance(word.text.size());
  return word;
}

void Scanner::expect(std::string_view symbol) {
  if (!take(symbol)) fail(in_quotes(symbol));
}

Token Scanner::expect_name() {
  const std::string_view rest = text_.substr(offset_);
  const bool quoted = rest.starts_with('\'') || rest.starts_with('"');
  const std::size_t end = quoted ? rest.find(rest.front(), 1) : rest.find_first_of(",)");
  if (rest.empty() || end == 0 || (quoted && end == std::string_view::npos)) fail("a name");
  Token name{quoted ? rest.substr(1, end - 1) : rest.substr(0, end), offset_};
  advance(quoted ? end + 1 : name.text.size());
  name.text = name.text.substr(0, name.text.find_last_not_of(kSpaces) + 1);
  return name;
}

Token Scanner::expect_argument() {
  std::size_t end = offset_;
  for (int depth = 0; end < text_.size() && (depth > 0 || (text_[end] != ',' && text_[end] != ')'));
       ++end) {
    depth += text_[end] == '(' ? 1 : text_[end] == ')' ? -1 : 0;
  }
  if (end == offset_) fail("a value");
  const Token argument{text_.substr(offset_, end - offset_), offset_};
  advance(argument.text.size());
  return argument;
}

void Scanner::fail(std::string_view expected) const {
  const std::string_view rest = text_.substr(offset_);
  const std::string_view found = next_word().empty() ? rest.substr(0, 1) : next_word();
  std::string message = "expected " + std::string(expected) + ", found " +
                        (at_end() ? "the formula's end" : in_quotes(found));
  for (const auto& [symbol, advice] : kForeignSymbols) {
    if (same_name(rest.substr(0, symbol.size()), symbol)) message.append("; ").append(advice);
  }
  throw FormulaSyntaxError(offset_, message);
}

std::string_view Scanner::next_word() const {
  std::size_t end = offset_;
  while (end < text_.size() && (is_identifier_character(text_[end]) || text_[end] == '.')) ++end;
  return text_.substr(offset_, end - offset_);
}

void Scanner::advance(std::size_t bytes) {
  offset_ += bytes;
  skip_spaces();
}

void Scanner::skip_spaces() {
  offset_ = std::min(text_.find_first_not_of(kSpaces, offset_), text_.size());
}

}  // namespace gasworks::content
