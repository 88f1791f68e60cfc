// Runs every scenario file in the repository, at several tick rates and with the sync test.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cctype>
#include <set>
#include <sstream>

#include "sim/builtins/builtin_registry.h"
#include "tools/scenario/load.h"
#include "tools/scenario/run.h"

namespace gasworks::scenario {
namespace {

std::vector<std::string> scenario_files_in_repository() {
  std::vector<std::string> files;
  for (const char* folder : {"tests", "examples", "docs"}) {
    for (const auto& file : find_scenario_files(folder)) {
      // A pack that needs a studio's own steps is run by the program that registers them.
      const bool has_own_main = std::filesystem::exists(file.parent_path() / "main.cpp") ||
                                std::filesystem::exists(file.parent_path() / "../main.cpp");
      if (!has_own_main) files.push_back(file.string());
    }
  }
  return files;
}

std::string name_of_test(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param.substr(0, info.param.rfind(".scenario"));
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return name;
}

class EveryScenarioFile : public testing::TestWithParam<std::string> {};

TEST_P(EveryScenarioFile, PassesAtEveryTickRateAndFromRestoredState) {
  const ScenarioFile file = load_scenario_file(GetParam(), sim::builtin_registry());
  ASSERT_FALSE(file.diagnostics.has_errors()) << file.diagnostics.text();
  for (const Scenario& scenario : file.scenarios) {
    for (const int rate : {10, 20, 30, 60, 120}) {
      EXPECT_THAT(run_scenario(file, scenario, {.tick_rate = rate, .sync_test = true}),
                  testing::IsEmpty())
          << scenario.name << ", at " << rate << " Hz";
    }
    std::ostringstream timeline;
    EXPECT_THAT(run_scenario(file, scenario, {.explain = &timeline}), testing::IsEmpty())
        << scenario.name << ", explained:\n"
        << timeline.str();
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryScenarioFile, testing::ValuesIn(scenario_files_in_repository()),
                         name_of_test);

TEST(Rulebook, EveryRuleFromTimeThroughContainersIsInTheNameOfAScenario) {
  std::set<std::string> words = {"A8"};  // A load error: see unscripted_test.cpp.
  for (const auto& path : find_scenario_files("tests/rules")) {
    if (path.parent_path().filename() == "overview") continue;
    for (const Scenario& scenario : load_scenario_file(path, sim::builtin_registry()).scenarios) {
      std::istringstream name(scenario.name);
      for (std::string word; name >> word;) words.insert(word);
    }
  }
  const std::pair<char, int> sections[] = {{'T', 5},  {'G', 3}, {'A', 8}, {'E', 18},
                                           {'B', 13}, {'M', 3}, {'C', 4}, {'L', 4},
                                           {'H', 3},  {'N', 3}, {'O', 6}, {'I', 4}};
  for (const auto& [letter, rules] : sections) {
    for (int number = 1; number <= rules; ++number) {
      EXPECT_TRUE(words.contains(letter + std::to_string(number))) << letter << number;
    }
  }
}

}  // namespace
}  // namespace gasworks::scenario
