#include "content/unreal/table_numbers.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string>

#include "content/unreal/text.h"

namespace gasworks::content {
namespace {

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_thousands_mark(std::string_view& text, char decimal_mark) {
  const std::array<std::string_view, 6> marks = {
      decimal_mark == '.' ? "," : ".", " ", "'", "\u2019", "\u00A0", "\u202F"};
  return std::ranges::any_of(marks, [&](std::string_view mark) { return take_prefix(text, mark); });
}

// What the text means where `decimal_mark` is the custom. Too large a number is infinite.
std::optional<double> read_with_mark(std::string_view text, char decimal_mark) {
  std::string plain;
  if (take_prefix(text, "-") || take_prefix(text, "\u2212")) {
    plain = "-";
  } else {
    take_prefix(text, "+");
  }
  const std::string_view leading = take_digits(text);
  plain += leading;
  while (take_thousands_mark(text, decimal_mark)) {
    const std::string_view group = take_digits(text);
    if (leading.empty() || leading.size() > 3 || leading[0] == '0' || group.size() != 3) return {};
    plain += group;
  }
  if (take_prefix(text, {&decimal_mark, 1})) (plain += '.') += take_digits(text);
  if (text.starts_with('e') || text.starts_with('E')) {
    plain += text;
  } else if (!text.empty()) {
    return {};
  }

  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  if (error == std::errc::invalid_argument || end != plain.data() + plain.size()) return {};
  return error == std::errc() ? value : std::numeric_limits<double>::infinity();
}

std::string why_not_a_number(std::string_view text) {
  std::string subject = quote_excerpt(text) + " is not a number";
  if (text.ends_with('%')) return subject + "; write 5% as 0.05 or as 5, whichever is meant";
  if (text.starts_with('=')) return subject + " but a formula; save the sheet's values";
  if (text.starts_with('#')) return subject + " but a spreadsheet's error; fix the cell";
  return subject;
}

}  // namespace

bool is_table_number(std::string_view text) {
  return read_with_mark(text, '.') || read_with_mark(text, ',');
}

void TableNumbers::observe(std::string_view text) {
  const bool with_point = read_with_mark(text, '.').has_value();
  const bool with_comma = read_with_mark(text, ',').has_value();
  if (with_point && !with_comma) saw_decimal_point_ = true;
  if (with_comma && !with_point) saw_decimal_comma_ = true;
}

std::optional<char> TableNumbers::decimal_mark_of(std::string_view text, TextPosition position,
                                                  UnrealFileBuilder& out) const {
  const std::optional<double> with_point = read_with_mark(text, '.');
  const std::optional<double> with_comma = read_with_mark(text, ',');
  if (!with_point && !with_comma) {
    out.error(position, why_not_a_number(text));
    return std::nullopt;
  }
  if (!with_comma || with_point == with_comma) return '.';
  if (!with_point) return ',';
  if (saw_decimal_point_ != saw_decimal_comma_) return saw_decimal_point_ ? '.' : ',';

  const bool has_comma = text.find(',') != std::string_view::npos;
  if (delimiter_ == ',' && !has_comma) return '.';
  if (delimiter_ == ';' && has_comma && !saw_decimal_point_) {
    out.warn(position, "read the comma in " + quote_excerpt(text) +
                           " as a decimal comma, since semicolons separate the cells");
    return ',';
  }
  out.error(position, quote_excerpt(text) + " is ambiguous: its " +
                          (has_comma ? "comma" : "point") +
                          " may mark decimals or thousands; remove it for thousands, or add a "
                          "fourth decimal");
  return std::nullopt;
}

std::optional<double> TableNumbers::read(std::string_view text, TextPosition position,
                                         UnrealFileBuilder& out) const {
  const std::optional<char> mark = decimal_mark_of(text, position, out);
  if (!mark) return std::nullopt;
  const std::optional<double> value = read_with_mark(text, *mark);
  if (value && std::abs(*value) <= std::numeric_limits<float>::max()) return value;
  out.error(position, quote_excerpt(text) + " does not fit a 32-bit float");
  return std::nullopt;
}

}  // namespace gasworks::content
