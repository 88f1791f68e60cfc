// How cuts gather, and what a refusal does to them. flights.cpp has how they are sent.
#include "server/store/backlog/backlog.h"

#include <algorithm>
#include <utility>

#include "server/store/validation.h"
#include "sim/core/assert.h"

namespace gasworks::store {
namespace {

bool has_changes(const Share& share) {
  return share.changes != PlayerState{} || !share.grants.empty();
}

// `settled` is the number of the last change that a refusal would leave standing.
std::optional<Error> record(LeasedProfile& profile, PlayedGrant grant, std::int64_t settled) {
  GASWORKS_ASSERT(grant.number > settled);
  profile.write.recorded = grant.number;
  if (auto problem = check(grant.change, grant.author)) return problem;
  const std::string& ability = grant.change.grant.ability;
  std::vector<RecordedChange>& changes = profile.write.changes;
  if (changes.size() >= kMaxUnwrittenChanges) {
    // In a long outage the audit trail loses a step, so that the player loses nothing.
    const auto overtaken = std::ranges::find_if(changes, [&](const RecordedChange& earlier) {
      return earlier.grant.number > settled &&
             same_name(earlier.grant.change.grant.ability, ability);
    });
    if (overtaken != changes.end()) changes.erase(overtaken);
    if (changes.size() >= kMaxUnwrittenChanges + 2 * kMaxGrants) {
      return Error{ErrorCode::kFull, "there is no room for " + ability};
    }
  }
  Renames::History names = profile.redirects->abilities.history_of(ability);
  changes.push_back({std::move(grant), std::move(names)});
  return std::nullopt;
}

std::optional<Error> apply(Share share, LeasedProfile& profile, std::int64_t settled) {
  SavedState& saved = profile.write.saved;
  if (profile.pawn.empty()) share.changes.inventory.reset();
  std::optional<Error> problem =
      merge(saved.state, std::move(share.changes), *profile.redirects, wall_time_now());
  // Also claims an inventory that named no pawn, now that the player is really in the match.
  if (saved.state.inventory) saved.pawn = profile.pawn;
  for (PlayedGrant& grant : share.grants) {
    if (auto error = record(profile, std::move(grant), settled)) problem = std::move(error);
  }
  return problem;
}

}  // namespace

MatchKey Backlog::open_match() { return *open_.insert(MatchKey{++matches_opened_}).first; }

void Backlog::add(LeasedProfile profile) {
  const std::string player = profile.write.lease.player;
  GASWORKS_ASSERT(!player.empty());
  profiles_[player] = std::move(profile);
}

std::vector<std::string> Backlog::save(MatchKey match, Cut cut) {
  std::vector<std::string> problems;
  for (std::vector<Share>& shares : cut.groups) save_group(match, std::move(shares), problems);
  if (cut.result) {
    matches_[match].result = std::move(cut.result);
    close(match);
  }
  return problems;
}

void Backlog::save_group(MatchKey match, std::vector<Share> shares,
                         std::vector<std::string>& problems) {
  Group members;
  for (const Share& share : shares) {
    members.slots[share.before.slot];
    if (find_unreleased(share.lease) != nullptr) {
      members.players[share.lease.player];
    } else if (!share.lease.player.empty() && has_changes(share)) {
      members.refused = true;
    }
  }
  Group& group = matches_[match].groups.add(std::move(members));

  const bool is_linked = group.slots.size() > 1 || group.refused;
  for (Share& share : shares) {
    std::optional<Checkpoints>& checkpoints = group.slots.at(share.before.slot);
    if (!checkpoints || checkpoints->unsaved.entity != share.before.entity) {
      checkpoints = {share.before};
    }
    LeasedProfile* profile = find_unreleased(share.lease);
    if (profile == nullptr) {
      checkpoints->linked = checkpoints->unsaved;  // It has no fallback that could be stored.
    } else if (is_linked && !checkpoints->linked) {
      checkpoints->linked = share.before;
    }
    if (profile == nullptr) continue;
    const ProfileWrite& write = profile->write;
    std::optional<Fallback>& fallback = group.players.at(write.lease.player);
    if (is_linked && !fallback) fallback = {write.saved, write.recorded};
    if (!share.grants.empty()) make_due(match);
    if (const auto problem = apply(std::move(share), *profile, fallback ? fallback->recorded : 0)) {
      problems.push_back("player " + write.lease.player +
                         ": part of a save was left out: " + problem->message);
    }
  }
  settle_refusal(match, group);
}

void Backlog::keep(const std::string& player) {
  LeasedProfile& profile = profiles_.at(player);
  profile.write.keep = true;
  touch(profile);
}

void Backlog::release(const std::string& player) {
  LeasedProfile& profile = profiles_.at(player);
  profile.write.release = true;
  touch(profile);
  settle_refusal(profile.match, *matches_.at(profile.match).groups.of(player));
  make_due(profile.match);
}

void Backlog::forget(const std::string& player) {
  const auto gone = profiles_.extract(player);
  const auto unsaved = gone ? matches_.find(gone.mapped().match) : matches_.end();
  Group* group = unsaved != matches_.end() ? unsaved->second.groups.of(player) : nullptr;
  if (group == nullptr) return;
  unsaved->second.groups.remove(player);
  group->refused = group->refused || gone.mapped().has_unsaved();
  settle_refusal(gone.mapped().match, *group);
}

void Backlog::close_all() {
  open_.clear();
  for (const auto& [match, unsaved] : matches_) close(match);
  for (const auto& [player, profile] : profiles_) release(player);
}

std::vector<Checkpoint> Backlog::take_refused(MatchKey match) {
  std::vector<Checkpoint> checkpoints;
  const auto unsaved = matches_.find(match);
  if (unsaved == matches_.end()) return checkpoints;
  for (Group& group : unsaved->second.groups.take(true)) {
    for (const auto& [player, fallback] : group.players) fall_back(player, fallback);
    for (const auto& [slot, known] : group.slots) {
      checkpoints.push_back(known && known->linked ? *known->linked : Checkpoint{slot});
    }
  }
  make_due(match);
  return checkpoints;
}

const LeasedProfile* Backlog::find(const std::string& player) const {
  const auto found = profiles_.find(player);
  return found != profiles_.end() ? &found->second : nullptr;
}

std::vector<std::string> Backlog::players() const {
  std::vector<std::string> players;
  players.reserve(profiles_.size());
  for (const auto& [player, profile] : profiles_) players.push_back(player);
  return players;
}

LeasedProfile* Backlog::find_unreleased(const Lease& lease) {
  const auto found = profiles_.find(lease.player);
  if (found == profiles_.end()) return nullptr;
  const ProfileWrite& write = found->second.write;
  return write.lease == lease && !write.release ? &found->second : nullptr;
}

// A profile is written when it is in a group, if only in one of its own.
void Backlog::touch(const LeasedProfile& profile) {
  Group alone;
  alone.players[profile.write.lease.player];
  matches_[profile.match].groups.add(std::move(alone));
}

// Those who have left can add nothing more, and need not wait for the match. `group` may be gone
// afterwards.
void Backlog::settle_refusal(MatchKey match, Group& group) {
  if (!group.refused) return;
  if (!open_.contains(match)) return close(match);
  to_tell_.insert(match);
  std::vector<std::string> gone;
  for (const auto& [player, fallback] : group.players) {
    if (profiles_.at(player).write.release) gone.push_back(player);
  }
  for (const std::string& player : gone) {
    const std::optional<Fallback> fallback = std::move(group.players.at(player));
    matches_.at(match).groups.remove(player);
    fall_back(player, fallback);
    make_due(match);
  }
}

void Backlog::fall_back(const std::string& player, const std::optional<Fallback>& fallback) {
  LeasedProfile& profile = profiles_.at(player);
  if (fallback) {
    profile.write.saved = fallback->saved;
    std::erase_if(profile.write.changes, [&](const RecordedChange& change) {
      return change.grant.number > fallback->recorded;
    });
  }
  touch(profile);
}

void Backlog::close(MatchKey match) {
  open_.erase(match);
  take_refused(match);
}

}  // namespace gasworks::store
