#include "tools/scenario/junit.h"

#include <algorithm>

#include "tools/scenario/wording.h"

namespace gasworks::scenario {
namespace {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : one_line(text)) {
    switch (c) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += c;
    }
  }
  return escaped;
}

std::string xml_attribute(const std::string& name, std::string_view value) {
  return ' ' + name + "=\"" + xml_text(value) + '"';
}

std::string case_xml(const std::string& file, const CaseResult& result) {
  std::string xml = "    <testcase" + xml_attribute("classname", file) +
                    xml_attribute("name", result.name) +
                    xml_attribute("time", std::to_string(result.seconds));
  if (result.failures.empty()) return xml + "/>\n";
  const std::string element = result.bad_input ? "error" : "failure";
  xml += ">\n      <" + element + xml_attribute("message", result.failures.front()) + '>';
  for (const std::string& line : result.failures) xml += xml_text(line) + '\n';
  return xml + "</" + element + ">\n    </testcase>\n";
}

}  // namespace

std::string junit_xml(std::span<const SuiteResult> suites) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  for (const SuiteResult& suite : suites) {
    const auto errors = std::ranges::count_if(suite.cases, &CaseResult::bad_input);
    const auto unpassed = std::ranges::count_if(
        suite.cases, [](const CaseResult& result) { return !result.failures.empty(); });
    xml += "  <testsuite" + xml_attribute("name", suite.file) +
           xml_attribute("tests", std::to_string(suite.cases.size())) +
           xml_attribute("failures", std::to_string(unpassed - errors)) +
           xml_attribute("errors", std::to_string(errors)) + ">\n";
    for (const CaseResult& result : suite.cases) xml += case_xml(suite.file, result);
    xml += "  </testsuite>\n";
  }
  return xml + "</testsuites>\n";
}

}  // namespace gasworks::scenario
