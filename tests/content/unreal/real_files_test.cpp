// Files from real Unreal projects, which are kept outside the repository.
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/content/unreal/reading.h"

namespace gasworks::content {

TEST(RealUnrealFiles, EachLoadsWithTheExpectedValues) {
  const char* shared = std::getenv("GASWORKS_SHARED_DIR");
  if (shared == nullptr) GTEST_SKIP() << "GASWORKS_SHARED_DIR is not set";
  const std::filesystem::path folder = std::filesystem::path(shared) / "files";
  const auto expected = nlohmann::json::parse(std::ifstream(folder / "expected.json"));

  int checked = 0;
  for (const auto& [name, values] : expected.items()) {
    if (name.starts_with("meshes/")) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
    const UnrealFile file = read_unreal_file(name, bytes.str());
    EXPECT_FALSE(has_errors(file.problems)) << problems_of(bytes.str());
    EXPECT_EQ(nlohmann::json::parse(inspect_json(file)), values) << name;
    ++checked;
  }
  EXPECT_GE(checked, 8);
}

}  // namespace gasworks::content
