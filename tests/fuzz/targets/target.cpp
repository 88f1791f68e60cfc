#include "tests/fuzz/targets/target.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>

namespace gasworks::fuzz {

std::string read_whole(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error(path + " cannot be read; run this from the source root");
  return {std::istreambuf_iterator<char>(file), {}};
}

std::vector<Input> inputs_in(const std::string& folder) {
  std::vector<Input> inputs;
  if (!std::filesystem::exists(folder)) return inputs;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    inputs.push_back({entry.path().filename().string(), read_whole(entry.path().string())});
  }
  std::sort(inputs.begin(), inputs.end(),
            [](const Input& a, const Input& b) { return a.name < b.name; });
  return inputs;
}

}  // namespace gasworks::fuzz
