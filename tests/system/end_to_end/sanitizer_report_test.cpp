// The sanitizer builds' runs prove something only if a report from a child fails its test.
#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include "tests/support/server/process.h"

namespace gasworks::test {
namespace {

TEST(SanitizerReport, FromAChildFailsTheTestWhateverTheExitCode) {
  for (const std::string report :
       {"WARNING: ThreadSanitizer: data race", "ERROR: LeakSanitizer: detected memory leaks",
        "a.cpp:1:2: runtime error: signed integer overflow"}) {
    EXPECT_NONFATAL_FAILURE(run_program({"sh", "-c", "echo \"$0\" >&2", report}), report);
  }
}

}  // namespace
}  // namespace gasworks::test
