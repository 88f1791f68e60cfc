// Loads a scenario file from text.
#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <random>

#include "sim/builtins/builtin_registry.h"
#include "tools/scenario/load.h"
#include "tools/scenario/run.h"

namespace gasworks::scenario {

inline ScenarioFile load_text(const std::string& text) {
  const std::filesystem::path path =
      std::filesystem::path(testing::TempDir()) /
      ("gasworks-" + std::to_string(std::random_device()()) + ".scenario.yaml");
  std::ofstream(path) << text;
  ScenarioFile file = load_scenario_file(path, sim::builtin_registry());
  std::filesystem::remove(path);
  return file;
}

}  // namespace gasworks::scenario
