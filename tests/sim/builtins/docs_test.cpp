// The docs' tables of steps and of targeting kinds take their column of arguments from `describe`.
// With GASWORKS_UPDATE_DOCS=1, this rewrites that column, and adds the rows that are missing.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <limits>
#include <map>
#include <sstream>

#include "sim/builtins/builtin_registry.h"
#include "sim/core/list.h"

namespace gasworks::sim {
namespace {

using Lines = std::vector<std::string>;

// Choices with more words than this are explained beside the table.
constexpr std::size_t kMostWordsShown = 3;

std::string as_code(std::string_view text) { return '`' + std::string(text) + '`'; }

// Empty for a default of zero, false or nothing.
std::string default_of(const Parameter::Value& value) {
  std::ostringstream text;
  text.precision(std::numeric_limits<float>::max_digits10 - 2);
  if (const auto* choice = std::get_if<Choice>(&value)) {
    text << as_code(choice->words[*choice->index]);
    for (std::size_t i = 0; i < choice->words.size(); ++i) {
      if (i == *choice->index || choice->words.size() > kMostWordsShown) continue;
      text << " / " << as_code(choice->words[i]);
    }
  } else if (auto* const* flag = std::get_if<bool*>(&value)) {
    if (**flag) text << as_code("true");
  } else if (auto* const* formula = std::get_if<Formula*>(&value)) {
    if ((*formula)->constant != 0) text << (*formula)->constant;
  }
  return text.str();
}

std::string arguments_of(Configurable& configurable) {
  const Parameters parameters = parameters_of(configurable);
  Lines shown;
  for (const Parameter& parameter : parameters.all()) {
    if (parameter.is_whole) return std::string(parameter.description);
    // A nested map is one argument.
    const std::string_view key = parameter.key.substr(0, parameter.key.find('.'));
    std::string text = parameter.is_required ? "**" + as_code(key) + "**" : as_code(key);
    if (parameter.is_shorthand) text += "†";
    const std::string initial = key == parameter.key ? default_of(parameter.value) : "";
    if (!initial.empty()) text += " (" + initial + ')';
    if (!contains(shown, text)) shown.push_back(text);
  }
  std::string cell;
  for (const std::string& text : shown) cell += (cell.empty() ? "" : ", ") + text;
  return cell;
}

// The start of a row, up to the bar before its last cell.
template <class Kind>
std::string row_start(const Kind& kind) {
  const std::string arguments = arguments_of(*kind.make());
  return "| " + as_code(kind.name) + " | " + arguments + (arguments.empty() ? "" : " ");
}

// The page as it should be. The reference must have a row for every kind.
template <class Kind>
Lines refreshed(Lines page, const std::string& heading, const std::vector<Kind>& kinds,
                bool is_reference) {
  std::map<std::string, const Kind*> missing;
  for (const Kind& kind : kinds) missing[kind.name] = &kind;
  bool in_table = false;
  auto after_last_row = page.end();
  for (auto line = page.begin(); line != page.end(); ++line) {
    in_table = line->starts_with(heading) || (in_table && line->starts_with('|'));
    if (!in_table || !line->starts_with("| `")) continue;
    const std::string name = line->substr(3, line->find('`', 3) - 3);
    const Kind* kind = find_by(kinds, &Kind::name, name);
    if (kind == nullptr) {
      ADD_FAILURE() << "there is no such built-in: " << *line;
      continue;
    }
    *line = row_start(*kind) + line->substr(line->rfind("| "));
    missing.erase(name);
    after_last_row = line + 1;
  }
  if (!is_reference) return page;
  for (const auto& [name, kind] : missing) {
    after_last_row =
        page.insert(after_last_row, row_start(*kind) + "| " + kind->description + " |") + 1;
  }
  return page;
}

TEST(BuiltInDocs, TheTablesOfArgumentsAreWhatDescribeGives) {
  const Registry registry = builtin_registry();
  int references = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator("docs")) {
    if (file.path().extension() != ".md") continue;
    Lines page;
    std::ifstream in(file.path());
    for (std::string line; std::getline(in, line);) page.push_back(line);

    const bool is_reference = file.path().filename() == "content-format.md";
    references += is_reference ? 1 : 0;
    Lines wanted = refreshed(page, "| Step | Arguments |", registry.steps(), is_reference);
    wanted = refreshed(wanted, "| Kind | Arguments |", registry.targetings(), is_reference);
    if (wanted == page) continue;
    if (std::getenv("GASWORKS_UPDATE_DOCS") != nullptr) {
      std::ofstream out(file.path());
      for (const std::string& line : wanted) out << line << '\n';
    } else {
      ADD_FAILURE() << file.path() << " is stale; run this with GASWORKS_UPDATE_DOCS=1 to write\n"
                    << *std::ranges::mismatch(wanted, page).in1;
    }
  }
  EXPECT_EQ(references, 1);
}

}  // namespace
}  // namespace gasworks::sim
