// Results as JUnit XML, which CI systems show test by test.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace gasworks::scenario {

struct CaseResult {
  std::string name;
  double seconds = 0;
  std::vector<std::string> failures;
  bool bad_input = false;  // JUnit calls that an error, not a failure.
};

struct SuiteResult {
  std::string file;
  std::vector<CaseResult> cases;
};

std::string junit_xml(std::span<const SuiteResult> suites);

}  // namespace gasworks::scenario
