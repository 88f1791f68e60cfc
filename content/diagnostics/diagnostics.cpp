#include "content/diagnostics/diagnostics.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <tuple>
#include <utility>

#include "content/content_limits.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kLongestQuotation = 160;

std::string_view file_of(const Location& location) {
  return location.file ? std::string_view(*location.file) : std::string_view();
}

std::string without_control_characters(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '\n') {
      result += "\\n";
    } else if (byte < 0x20U || byte == 0x7FU) {
      result += {'\\', 'x', kHexDigits[byte >> 4U], kHexDigits[byte & 0xFU]};
    } else {
      result += c;
    }
  }
  return result;
}

}  // namespace

Location whole_file(std::string name) {
  return {std::make_shared<const std::string>(std::move(name)), 0, 0};
}

std::string to_string(const Location& location) {
  std::string text(file_of(location));
  if (location.line > 0) {
    text += ':' + std::to_string(location.line) + ':' + std::to_string(location.column);
  }
  return text;
}

std::string to_string(const Diagnostic& diagnostic) {
  std::string text = to_string(diagnostic.location);
  if (!text.empty()) text += ": ";
  if (diagnostic.severity == Severity::kWarning) text += "warning: ";
  if (!diagnostic.owner.empty()) text += diagnostic.owner + ": ";
  return without_control_characters(text + diagnostic.message);
}

Diagnostics::OwnerScope::OwnerScope(Diagnostics& diagnostics, std::string_view owner)
    : diagnostics_(diagnostics),
      outer_(std::exchange(diagnostics.owner_, std::string(owner.substr(0, kLongestQuotation)))) {}

Diagnostics::OwnerScope::~OwnerScope() { diagnostics_.owner_ = std::move(outer_); }

void Diagnostics::error(const Location& location, std::string message) {
  add({Severity::kError, location, owner_, std::move(message)});
}

void Diagnostics::warning(const Location& location, std::string message) {
  add({Severity::kWarning, location, owner_, std::move(message)});
}

void Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::kError) ++reported_errors_;
  std::size_t& count = diagnostic.severity == Severity::kError ? errors_ : warnings_;
  if (count < ContentLimits::kDiagnostics) {
    if (!seen_.insert(to_string(diagnostic.location) + diagnostic.message).second) return;
    kept_.push_back(std::move(diagnostic));
  }
  ++count;
}

void Diagnostics::append(const Diagnostics& others) {
  for (const Diagnostic& diagnostic : others.kept_) add(diagnostic);
  errors_ += others.errors_ - std::min(others.errors_, ContentLimits::kDiagnostics);
  warnings_ += others.warnings_ - std::min(others.warnings_, ContentLimits::kDiagnostics);
}

bool Diagnostics::full() const { return errors_ >= ContentLimits::kDiagnostics; }

bool Diagnostics::may_search(std::string_view written, std::size_t candidates) {
  spelling_work_ += (written.size() + 1) * candidates;
  return !full() && spelling_work_ <= ContentLimits::kSpellingWork;
}

std::vector<Diagnostic> Diagnostics::sorted() const {
  std::vector<Diagnostic> result = kept_;
  std::stable_sort(result.begin(), result.end(), [](const Diagnostic& a, const Diagnostic& b) {
    return std::tuple(file_of(a.location), a.location.line, a.location.column) <
           std::tuple(file_of(b.location), b.location.line, b.location.column);
  });
  return result;
}

std::string Diagnostics::text() const {
  std::string lines;
  for (const Diagnostic& diagnostic : sorted()) lines += to_string(diagnostic) + '\n';
  if (const std::size_t omitted = errors_ + warnings_ - kept_.size(); omitted > 0) {
    lines += "and " + std::to_string(omitted) + " more\n";
  }
  return lines;
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min(text.size(), kLongestQuotation);
  const auto inside_a_character = [&] {
    return length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U;
  };
  while (length > 0 && inside_a_character()) --length;
  return '"' + without_control_characters(text.substr(0, length)) +
         (length < text.size() ? "...\"" : "\"");
}

std::string number_text(double number) {
  if (std::abs(number) < 1e15 && number == std::trunc(number)) {
    return std::to_string(static_cast<std::int64_t>(number));
  }
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

}  // namespace gasworks::content
