#include "tools/scenario/junit.h"

#include <algorithm>
#include <boost/property_tree/xml_parser.hpp>
#include <sstream>

#include "tools/scenario/wording.h"

namespace gasworks::scenario {

std::string junit_xml(std::span<const SuiteResult> suites) {
  boost::property_tree::ptree document;
  auto& root = document.add_child("testsuites", {});
  for (const SuiteResult& suite : suites) {
    const auto errors = std::ranges::count_if(suite.cases, &CaseResult::bad_input);
    const auto unpassed = std::ranges::count_if(
        suite.cases, [](const CaseResult& result) { return !result.failures.empty(); });
    auto& file = root.add_child("testsuite", {});
    file.put("<xmlattr>.name", one_line(suite.file));
    file.put("<xmlattr>.tests", suite.cases.size());
    file.put("<xmlattr>.failures", unpassed - errors);
    file.put("<xmlattr>.errors", errors);
    for (const CaseResult& result : suite.cases) {
      auto& test = file.add_child("testcase", {});
      test.put("<xmlattr>.classname", one_line(suite.file));
      test.put("<xmlattr>.name", one_line(result.name));
      test.put("<xmlattr>.time", std::to_string(result.seconds));
      if (result.failures.empty()) continue;
      auto& problem = test.add_child(result.bad_input ? "error" : "failure", {});
      problem.put("<xmlattr>.message", one_line(result.failures.front()));
      for (const std::string& line : result.failures) problem.data() += one_line(line) + '\n';
    }
  }
  std::ostringstream xml;
  write_xml(xml, document, boost::property_tree::xml_writer_make_settings<std::string>(' ', 2));
  return xml.str();
}

}  // namespace gasworks::scenario
