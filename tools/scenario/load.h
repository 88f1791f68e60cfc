// Finds and reads scenario files. Bad input never throws: it is in the file's diagnostics.
#pragma once

#include <filesystem>
#include <vector>

#include "tools/scenario/scenario.h"

namespace gasworks::scenario {

// The *.scenario.yaml files in and below a folder, in order of name. Any other path is itself.
std::vector<std::filesystem::path> find_scenario_files(const std::filesystem::path& path);

ScenarioFile load_scenario_file(const std::filesystem::path& path, const sim::Registry& registry);

}  // namespace gasworks::scenario
