// Where the store's log lines go.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace gasworks::store {

enum class LogLevel : std::uint8_t { kInfo, kWarning, kError };

// Called from any thread, with one line. May be empty.
using LogSink = std::function<void(LogLevel, std::string_view line)>;

inline void write_log(const LogSink& sink, LogLevel level, std::string_view line) {
  if (sink) sink(level, line);
}

}  // namespace gasworks::store
