// The server's log: one line for each event, as text or JSON.
#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace gasworks::ops {

enum class LogLevel : std::uint8_t { kDebug, kInfo, kWarning, kError };
enum class LogFormat : std::uint8_t { kText, kJson };

// A cheap value that any thread may use. Lines are written by a thread of their own, and the
// oldest are dropped if it cannot keep up, so logging never waits. A line stays one line of valid
// UTF-8 whatever it is given. The last copy to go writes out what is left.
class Log {
 public:
  Log() = default;  // Writes nothing.
  Log(LogFormat format, LogLevel least, std::FILE* file = stderr);

  // Copies whose lines also name the match or the player.
  Log with_match(std::string match) const;
  Log with_player(std::string player) const;

  void write(LogLevel level, std::string_view message) const;
  void debug(std::string_view message) const { write(LogLevel::kDebug, message); }
  void info(std::string_view message) const { write(LogLevel::kInfo, message); }
  void warning(std::string_view message) const { write(LogLevel::kWarning, message); }
  void error(std::string_view message) const { write(LogLevel::kError, message); }

 private:
  struct Output;
  std::shared_ptr<Output> output_;
  std::string match_;
  std::string player_;
};

}  // namespace gasworks::ops
