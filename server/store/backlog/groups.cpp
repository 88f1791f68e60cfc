#include "server/store/backlog/groups.h"

#include <algorithm>
#include <utility>

#include "sim/core/assert.h"

namespace gasworks::store {
namespace {

std::size_t size_of(const Group& group) { return group.slots.size() + group.players.size(); }

void prefer_earlier(std::optional<Fallback>& kept, std::optional<Fallback> earlier) {
  if (earlier) kept = std::move(earlier);
}

void prefer_earlier(std::optional<Checkpoints>& kept, std::optional<Checkpoints> earlier) {
  if (!earlier || (kept && kept->unsaved.entity != earlier->unsaved.entity)) return;
  if (kept && !earlier->linked) earlier->linked = std::move(kept->linked);
  kept = std::move(earlier);
}

template <typename Members, typename Index, typename Place>
void move_members(Members& from, Members& to, Index& index, Place place) {
  for (auto& [key, earlier] : from) {
    prefer_earlier(to[key], std::move(earlier));
    index[key] = place;
  }
}

}  // namespace

Group& Groups::add(Group older) {
  auto target = groups_.end();
  const auto unite = [&](const auto& members, const auto& index) {
    for (const auto& [key, earlier] : members) {
      const auto found = index.find(key);
      if (found == index.end() || found->second == target) continue;
      auto other = found->second;
      // The smaller one moves, so that a cut costs about as much as it holds.
      if (target == groups_.end() || size_of(*other) > size_of(*target)) std::swap(target, other);
      if (other == groups_.end()) continue;
      move_into(target, *other);
      groups_.erase(other);
    }
  };
  unite(older.slots, by_slot_);
  unite(older.players, by_player_);
  if (target == groups_.end()) target = groups_.emplace(groups_.end());
  move_into(target, older);
  GASWORKS_ASSERT(std::ranges::all_of(
      target->players, [&](const auto& member) { return by_player_.at(member.first) == target; }));
  return *target;
}

Group* Groups::of(const std::string& player) {
  const auto found = by_player_.find(player);
  return found != by_player_.end() ? &*found->second : nullptr;
}

void Groups::remove(const std::string& player) {
  if (Group* group = of(player)) group->players.erase(player);
  by_player_.erase(player);
}

std::vector<Group> Groups::take(bool refused) {
  std::vector<Group> taken;
  for (auto group = groups_.begin(); group != groups_.end();) {
    if (group->refused != refused) {
      ++group;
      continue;
    }
    for (const auto& [slot, checkpoint] : group->slots) by_slot_.erase(slot);
    for (const auto& [player, fallback] : group->players) by_player_.erase(player);
    taken.push_back(std::move(*group));
    group = groups_.erase(group);
  }
  return taken;
}

void Groups::move_into(Place target, Group& source) {
  GASWORKS_ASSERT(&*target != &source);
  move_members(source.slots, target->slots, by_slot_, target);
  move_members(source.players, target->players, by_player_, target);
  target->refused = target->refused || source.refused;
}

}  // namespace gasworks::store
