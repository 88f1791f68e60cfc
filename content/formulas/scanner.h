// Takes the words, numbers and symbols of a formula from left to right.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gasworks::content {

// Past it the rest of the formula cannot be followed.
class FormulaSyntaxError : public std::runtime_error {
 public:
  FormulaSyntaxError(std::size_t at, const std::string& message)
      : std::runtime_error(message), offset(at) {}

  std::size_t offset;
};

struct Token {
  std::string_view text;
  std::size_t offset = 0;
};

class Scanner {
 public:
  explicit Scanner(std::string_view text, std::size_t offset = 0) : text_(text), offset_(offset) {
    skip_spaces();
  }

  std::size_t offset() const { return offset_; }
  bool at_end() const { return offset_ == text_.size(); }

  // Each takes what it names if that comes next. A symbol may be a word, such as "and".
  bool take(std::string_view symbol);
  std::optional<double> take_number();
  // It may hold dots.
  std::optional<Token> take_word();

  void expect(std::string_view symbol);
  // An argument that names something, and so may hold any character: all up to a comma or ")".
  Token expect_name();
  // Any argument, unread: all up to a comma or ")" that is not within parentheses.
  Token expect_argument();
  // Says what was expected and what comes instead.
  [[noreturn]] void fail(std::string_view expected) const;

 private:
  std::string_view next_word() const;
  void advance(std::size_t bytes);
  void skip_spaces();

  std::string_view text_;
  std::size_t offset_ = 0;
};

}  // namespace gasworks::content
