// Matches' results: what is stored of one, and how they are read back.
#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace gasworks::store {

inline constexpr std::chrono::days kDefaultResultLifetime{30};

struct MatchResult {
  std::string match_id;
  std::string json;  // An object, with no NUL in its strings. The store does not look inside.

  bool operator==(const MatchResult&) const = default;
};

struct ResultQuery {
  std::string cursor;  // Of a page or a result, to read on after it. Empty for the oldest kept.
  int limit = 100;     // From 1 to kMaxResultPage.
};

struct StoredResult {
  std::string cursor;
  MatchResult result;
};

struct ResultPage {
  std::vector<StoredResult> results;  // In the order of their commits.
  std::string cursor;                 // Where to read on from. Never empty.
  bool more = false;                  // Whether later results were stored already.
};

}  // namespace gasworks::store
