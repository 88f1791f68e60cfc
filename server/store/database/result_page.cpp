// Reads results by a cursor, which its holder sees as SERIES-NUMBER-STAMP.
#include <charconv>
#include <nlohmann/json.hpp>

#include "server/store/database/database.h"

namespace gasworks::store {
namespace {

// Null for no cursor, and nothing for a malformed one.
std::optional<nlohmann::json> parse_cursor(std::string_view text) {
  nlohmann::json cursor;
  if (text.empty()) return cursor;
  const char* next = text.data();
  const char* const end = next + text.size();
  for (const char* part : {"series", "number", "stamp"}) {
    if (!cursor.is_null() && (next == end || *next++ != '-')) return std::nullopt;
    std::int64_t value = 0;
    const auto [rest, error] = std::from_chars(next, end, value);
    if (error != std::errc{} || value < 0) return std::nullopt;
    cursor[part] = value;
    next = rest;
  }
  if (next != end) return std::nullopt;
  return cursor;
}

std::string spell_cursor(const nlohmann::json& cursor) {
  return cursor.at("series").dump() + "-" + cursor.at("number").dump() + "-" +
         cursor.at("stamp").dump();
}

Error cursor_refusal(const nlohmann::json& answer, const nlohmann::json& cursor) {
  if (answer.at("refused") == "foreign") {
    return {ErrorCode::kWrongCursor, "the cursor is from another database"};
  }
  if (answer.at("refused") == "future") {
    return {ErrorCode::kWrongCursor,
            "the cursor names a result that this database never stored, as after a restore from "
            "a backup; read again with no cursor"};
  }
  const nlohmann::json& start = answer.at("start");
  const auto missed =
      start.at("number").get<std::int64_t>() - cursor.at("number").get<std::int64_t>();
  return {ErrorCode::kMissed, "results after the cursor were deleted unread (" +
                                  std::to_string(missed) + " of them); to carry on without them, " +
                                  "use the cursor " + spell_cursor(start)};
}

}  // namespace

Result<ResultPage> Database::results(const ResultQuery& query) {
  const std::optional<nlohmann::json> cursor = parse_cursor(query.cursor);
  if (!cursor) return Error{ErrorCode::kInvalid, "the cursor is not one that this method gave"};
  const auto answer = nlohmann::json::parse(
      timed("results", "SELECT gasworks.result_page($1, $2, $3)",
            {cursor->dump(), std::to_string(query.limit), std::to_string(kResultPageBytes)}));
  if (answer.contains("refused")) return cursor_refusal(answer, *cursor);

  ResultPage page{.cursor = spell_cursor(answer.at("start")),
                  .more = answer.at("more").get<bool>()};
  for (const nlohmann::json& row : answer.at("results")) {
    page.cursor = spell_cursor(row);
    page.results.push_back(
        {page.cursor, {row.at("match_id").get<std::string>(), row.at("result").dump()}});
  }
  return page;
}

}  // namespace gasworks::store
