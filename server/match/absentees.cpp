#include "server/match/absentees.h"

#include <utility>

namespace gasworks::match {

void Absentees::add(const std::string& player_id, Absentee absentee) {
  remove(player_id);
  if (by_id_.size() == kMaxAbsentees) remove(oldest_first_.begin()->second);
  by_id_.emplace(player_id, Entry{++added_, std::move(absentee)});
  oldest_first_.emplace(added_, player_id);
}

void Absentees::remove(std::string_view player_id) {
  const auto entry = by_id_.find(player_id);
  if (entry == by_id_.end()) return;
  oldest_first_.erase(entry->second.serial);
  by_id_.erase(entry);
}

void Absentees::bar(const std::string& player_id) {
  remove(player_id);
  barred_.insert(player_id);
}

const Absentee* Absentees::find(std::string_view player_id) const {
  const auto entry = by_id_.find(player_id);
  return entry != by_id_.end() ? &entry->second.absentee : nullptr;
}

}  // namespace gasworks::match
