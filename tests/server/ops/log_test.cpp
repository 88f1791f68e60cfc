// The log's two formats, and what users' text may do to them.
#include "server/ops/log.h"

#include <gmock/gmock.h>

#include <cstdio>
#include <functional>

namespace gasworks::ops {
namespace {

using testing::EndsWith;
using testing::MatchesRegex;

std::string logged(LogFormat format, const std::function<void(const Log&)>& write) {
  std::FILE* file = std::tmpfile();
  write(Log(format, LogLevel::kInfo, file));
  std::string text(static_cast<std::size_t>(std::ftell(file)), '\0');
  std::rewind(file);
  text.resize(std::fread(text.data(), 1, text.size(), file));
  std::fclose(file);
  return text;
}

void log_awkward_text(const Log& log) {
  log.with_player("a\"b\n").warning("\"100%v {}\"\n\x1b[31m\\\xff");
}

TEST(Log, AJsonLineCarriesTheMatchAndThePlayer) {
  EXPECT_THAT(
      logged(LogFormat::kJson,
             [](const Log& log) { log.with_match("m1").with_player("ann").info("joined"); }),
      MatchesRegex(R"(\{"time":"[-0-9]{10}T[:.0-9]{12}Z","level":"info","match":"m1",)"
                   R"("player":"ann","message":"joined"\})"
                   "\n"));
}

TEST(Log, UsersTextCannotBreakOutOfAJsonLine) {
  EXPECT_THAT(logged(LogFormat::kJson, log_awkward_text),
              EndsWith(R"("player":"a\"b\n","message":"\"100%v {}\"\n\u001b[31m\\)"
                       "\xef\xbf\xbd\"}\n"));
}

TEST(Log, UsersTextCannotForgeALineOrColourATerminal) {
  EXPECT_THAT(logged(LogFormat::kText, log_awkward_text),
              EndsWith(R"(Z warning player="a\"b\n": "100%v {}"\n\u001b[31m\\)"
                       "\xef\xbf\xbd\n"));
}

TEST(Log, LinesBelowTheLevelAreLeftOut) {
  EXPECT_EQ(logged(LogFormat::kText, [](const Log& log) { log.debug("detail"); }), "");
}

}  // namespace
}  // namespace gasworks::ops
