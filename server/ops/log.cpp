// Formats log lines and hands them to spdlog.
#include "server/ops/log.h"

#include <spdlog/async.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

namespace gasworks::ops {
namespace {

constexpr std::size_t kQueuedLines = 2048;
constexpr std::size_t kMaxMessageBytes = 2048;
constexpr std::array<std::string_view, 4> kLevelNames = {"debug", "info", "warning", "error"};

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// As in JSON, so that no control character reaches a terminal, but with quotes left readable.
std::string printable(std::string_view text) {
  const std::string escaped = json_string(text);
  std::string result;
  for (std::size_t i = 1; i + 1 < escaped.size(); ++i) {
    if (escaped[i] == '\\' && escaped[++i] != '"') result += '\\';
    result += escaped[i];
  }
  return result;
}

}  // namespace

struct Log::Output {
  LogFormat format;
  LogLevel least;
  std::shared_ptr<spdlog::logger> logger;
  // Last, so that it is joined before the logger goes. ThreadSanitizer sees a join, but not the
  // reference counts inside spdlog's library.
  std::shared_ptr<spdlog::details::thread_pool> thread;
};

Log::Log(LogFormat format, LogLevel least, std::FILE* file) {
  using FileSink = spdlog::sinks::stdout_sink_base<spdlog::details::console_nullmutex>;
  auto thread = std::make_shared<spdlog::details::thread_pool>(kQueuedLines, 1);
  auto logger =
      std::make_shared<spdlog::async_logger>("gasworks", std::make_shared<FileSink>(file), thread,
                                             spdlog::async_overflow_policy::overrun_oldest);
  logger->set_pattern(format == LogFormat::kJson ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ",%v})"
                                                 : "%Y-%m-%dT%H:%M:%S.%eZ %v",
                      spdlog::pattern_time_type::utc);
  output_ = std::make_shared<Output>(Output{format, least, std::move(logger), std::move(thread)});
}

Log Log::with_match(std::string match) const {
  Log log = *this;
  log.match_ = std::move(match);
  return log;
}

Log Log::with_player(std::string player) const {
  Log log = *this;
  log.player_ = std::move(player);
  return log;
}

void Log::write(LogLevel level, std::string_view message) const {
  if (!output_ || level < output_->least) return;
  message = message.substr(0, kMaxMessageBytes);
  const std::string_view level_name = kLevelNames[static_cast<std::size_t>(level)];

  std::string line;
  if (output_->format == LogFormat::kJson) {
    line = "\"level\":" + json_string(level_name);
    if (!match_.empty()) line += ",\"match\":" + json_string(match_);
    if (!player_.empty()) line += ",\"player\":" + json_string(player_);
    line += ",\"message\":" + json_string(message);
  } else {
    line = level_name;
    if (!match_.empty()) line += " match=" + json_string(match_);
    if (!player_.empty()) line += " player=" + json_string(player_);
    line += ": " + printable(message);
  }
  output_->logger->log(spdlog::level::info, spdlog::string_view_t(line));
}

}  // namespace gasworks::ops
