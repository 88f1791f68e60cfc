// The shared library as a file, and the examples that load it.
#include <gmock/gmock.h>

#include <set>

#include "tests/client/c/c_player.h"

namespace gasworks::test {
namespace {

std::filesystem::path build_folder() {
  return std::filesystem::path(gasworks_binary()).parent_path();
}

// Each word that begins with gasworks_ and is followed by a parenthesis.
std::set<std::string> functions_declared_in(const std::string& path) {
  const std::string text = text_of_file(path);
  std::set<std::string> names;
  for (auto at = text.find(" gasworks_"); at != std::string::npos;
       at = text.find(" gasworks_", at + 1)) {
    const auto end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", at + 1);
    if (text[end] == '(') names.insert(text.substr(at + 1, end - at - 1));
  }
  return names;
}

TEST(SharedLibrary, ExportsItsHeadersFunctionsAndNothingElse) {
  const Finished listed = run_program({"/usr/bin/nm", "--dynamic", "--defined-only",
                                       "--just-symbols", build_folder() / "libgasworks_client.so"});
  std::istringstream lines(listed.out);
  const std::set<std::string> exported{std::istream_iterator<std::string>(lines), {}};
  EXPECT_THAT(exported, testing::Contains("gasworks_connect"));
  EXPECT_EQ(exported, functions_declared_in("client/c/gasworks.h"));
  EXPECT_EQ(exported, functions_declared_in("client/csharp/Native.cs"));
}

void expect_confirmed_shot(const Finished& run) {
  EXPECT_EQ(run.exit_code, 0) << run.err;
  EXPECT_THAT(run.out, testing::StartsWith("predicted: RifleShot hits entity"));
  EXPECT_THAT(run.out, testing::HasSubstr("server: RifleShot is valid\n"));
}

TEST(Examples, CPredictsAShotAndSeesItConfirmed) {
  const TestServer server({.pack = "examples/arena"});
  expect_confirmed_shot(
      run_program({build_folder() / "tests/client/c/c_client", server.game_address()}));
  EXPECT_GE(server.metric("gasworks_effects_applied_total"), 2);
}

}  // namespace
}  // namespace gasworks::test
