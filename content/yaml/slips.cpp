#include "content/yaml/slips.h"

#include <yaml-cpp/exceptions.h>

#include <algorithm>

namespace gasworks::content {
namespace {

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

}  // namespace

std::optional<Slip> find_slip_in_indentation(std::string_view text) {
  // A file that is one {...}, as JSON is, has no indentation to get wrong.
  if (text.starts_with('{')) return std::nullopt;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (line.starts_with("```")) return Slip{number, "remove this Markdown fence"};
    const std::size_t first = line.find_first_not_of(" \t");
    if (first != std::string_view::npos && line[first] != '#' && line.find('\t') < first) {
      return Slip{number, "indent with spaces, not tabs"};
    }
  }
  return std::nullopt;
}

bool quotation_is_closed(std::string_view text) {
  if (text.empty() || (text.front() != '"' && text.front() != '\'')) return true;
  const char quote = text.front();
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escape = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
    if (escape) {
      ++i;
    } else if (text[i] == quote) {
      return true;
    }
  }
  return false;
}

std::string_view advice_on_look_alikes(std::string_view text) {
  const auto holds = [text](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  };
  if (holds("\xC2\xA0")) return "there is a no-break space (U+00A0) here; type a plain space";
  if (holds("\xE2\x80\x9C") || holds("\xE2\x80\x98")) {
    return "there is a curly quotation mark here; type a straight one";
  }
  return {};
}

std::string explain_syntax_error(const std::string& message, std::string_view text, int line) {
  // The parser often notices only on the line after.
  for (int i = 0; i <= line && !text.empty(); ++i) {
    const std::string_view content = take_line(text);
    const std::string_view advice = advice_on_look_alikes(content.substr(0, content.find('#')));
    if (i + 1 >= line && !advice.empty()) return std::string(advice);
  }
  namespace messages = YAML::ErrorMsg;
  if (message == messages::END_OF_MAP || message == messages::END_OF_SEQ) {
    return "this does not fit the lines above; check its indentation";
  }
  if (message == messages::END_OF_MAP_FLOW) return "expected a comma or the \"}\" of an open \"{\"";
  if (message == messages::END_OF_SEQ_FLOW) return "expected a comma or the \"]\" of an open \"[\"";
  if (message == messages::FLOW_END) return "this bracket does not match the one that is open";
  if (message == messages::MAP_VALUE) {
    return "unexpected \":\"; check the indentation, or quote a value that holds a colon";
  }
  if (message.starts_with(messages::UNKNOWN_ANCHOR)) return "this alias names no anchor above it";
  if (message == "bad file") return "nesting is too deep";
  return message;
}

}  // namespace gasworks::content
