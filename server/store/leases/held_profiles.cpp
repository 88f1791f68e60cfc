// The profiles that this server holds, and what of each has yet to be written or read again.
#include "server/store/leases/held_profiles.h"

#include <algorithm>
#include <utility>

#include "server/store/validation.h"

namespace gasworks::store {

void HeldProfiles::save(const Lease& lease, PlayerState state) {
  std::unique_lock lock(mutex_);
  Held* held = find_unreleased(lease);
  if (held == nullptr) return;
  PlayerState& current = held->write.saved.state;
  const PlayerState before = current;
  const std::optional<Error> problem =
      merge(current, std::move(state), *held->holder.redirects, wall_time_now());
  if (current != before) saved_.insert(lease.player);
  lock.unlock();
  if (problem) warn(lease, "part of a save was left out: " + problem->message);
}

std::int64_t HeldProfiles::record(const Lease& lease, GrantChange change, std::int64_t seen_version,
                                  std::string author) {
  if (const std::optional<Error> problem = check(change, author)) {
    warn(lease, "a grant was not stored: " + problem->message);
    return 0;
  }
  const std::lock_guard lock(mutex_);
  Held* held = find_unreleased(lease);
  if (held == nullptr) return 0;
  std::vector<RecordedChange>& changes = held->write.changes;
  if (changes.size() >= kMaxUnwrittenChanges) {
    // In a long outage the audit trail loses a step, so that the player loses nothing.
    const auto overtaken = std::ranges::find_if(changes, [&](const RecordedChange& earlier) {
      return same_name(earlier.change.grant.ability, change.grant.ability);
    });
    if (overtaken != changes.end()) changes.erase(overtaken);
    if (changes.size() >= kMaxUnwrittenChanges + kMaxGrants) return 0;
  }
  Renames::History names = held->holder.redirects->abilities.history_of(change.grant.ability);
  changes.push_back({++held->last_recorded, seen_version, std::move(change), std::move(author),
                     std::move(names)});
  due_.insert(lease.player);
  return held->last_recorded;
}

void HeldProfiles::keep_guest(const std::string& player) {
  const std::lock_guard lock(mutex_);
  const auto held = held_.find(player);
  if (held == held_.end() || !held->second.holder.guest) return;
  held->second.write.keep = true;
  saved_.insert(player);
}

void HeldProfiles::release(const Lease& lease) {
  JoinRequest holder;  // What its callbacks own is destroyed after the lock is gone.
  const std::lock_guard lock(mutex_);
  Held* held = find_unreleased(lease);
  if (held == nullptr) return;
  std::swap(holder, held->holder);
  held->write.release = true;
  due_.insert(lease.player);
}

Joined HeldProfiles::add(JoinRequest request, Acquired acquired) {
  const Redirects& redirects = *request.redirects;
  const auto knows_item = [&](std::string_view item) {
    return !request.knows_item || request.knows_item(redirects.items.current_name(item));
  };
  fit_inventory(acquired.saved, knows_item, request.slots);
  Joined joined{{request.player, acquired.epoch},
                {with_current_names(acquired.grants, redirects),
                 with_current_names(acquired.saved.state, redirects)}};
  const std::lock_guard lock(mutex_);
  held_[joined.lease.player] = {.holder = std::move(request),
                                .write = {joined.lease, std::move(acquired.saved)},
                                .told_version = acquired.grants.version};
  return joined;
}

std::optional<Lease> HeldProfiles::lease_of(const std::string& player) const {
  const std::lock_guard lock(mutex_);
  const auto held = held_.find(player);
  if (held == held_.end()) return std::nullopt;
  return held->second.write.lease;
}

std::vector<std::string> HeldProfiles::players() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> players;
  players.reserve(held_.size());
  for (const auto& [player, held] : held_) players.push_back(player);
  return players;
}

std::size_t HeldProfiles::size() const {
  const std::lock_guard lock(mutex_);
  return held_.size();
}

void HeldProfiles::ask_handover(const Lease& lease) {
  std::unique_lock lock(mutex_);
  Held* held = find_unreleased(lease);
  if (held == nullptr || std::exchange(held->handover_asked, true)) return;
  due_.insert(lease.player);  // What is saved so far is safe even if the holder never answers.
  const auto on_handover = held->holder.on_handover;
  lock.unlock();
  if (on_handover) on_handover();
}

void HeldProfiles::evict(const Lease& lease) {
  std::unique_lock lock(mutex_);
  const Held* held = find_unreleased(lease);
  if (held == nullptr) return;
  const auto on_lost = held->holder.on_lost;
  lock.unlock();
  release(lease);
  if (on_lost) on_lost();
}

void HeldProfiles::release_all() {
  for (const std::string& player : players()) {
    if (const std::optional<Lease> lease = lease_of(player)) release(*lease);
  }
}

void HeldProfiles::make_saves_due() {
  const std::lock_guard lock(mutex_);
  due_.merge(saved_);
  saved_.clear();
}

std::vector<ProfileWrite> HeldProfiles::take_writes(std::size_t limit) {
  const std::lock_guard lock(mutex_);
  std::vector<ProfileWrite> writes;
  for (std::size_t size = 0; !due_.empty() && size < limit;) {
    const std::string player = *due_.begin();
    ProfileWrite& write = writes.emplace_back(held_.at(player).write);
    saved_.erase(player);
    if (write.changes.size() > limit - size) {
      write.changes.resize(limit - size);
      write.release = false;  // It stays due, for the rest.
    } else {
      due_.erase(player);
    }
    size += 1 + write.changes.size();
  }
  return writes;
}

void HeldProfiles::written(const std::vector<ProfileWrite>& writes,
                           const std::vector<std::string>& fenced) {
  for (const ProfileWrite& write : writes) {
    if (std::ranges::find(fenced, write.lease.player) != fenced.end()) {
      lose(write.lease);
      continue;
    }
    const std::lock_guard lock(mutex_);
    if (write.release) {
      forget(write.lease.player);
    } else if (!write.changes.empty()) {
      std::erase_if(held_.at(write.lease.player).write.changes, [&](const RecordedChange& change) {
        return change.number <= write.changes.back().number;
      });
      stale_.insert(write.lease.player);
    }
  }
}

void HeldProfiles::mark_stale(const Lease& lease) {
  const std::lock_guard lock(mutex_);
  if (find_unreleased(lease) != nullptr) stale_.insert(lease.player);
}

std::vector<Lease> HeldProfiles::take_stale(std::size_t limit) {
  const std::lock_guard lock(mutex_);
  std::vector<Lease> leases;
  while (!stale_.empty() && leases.size() < limit) {
    leases.push_back(held_.at(stale_.extract(stale_.begin()).value()).write.lease);
  }
  return leases;
}

void HeldProfiles::refreshed(const Lease& lease, std::optional<GrantList> grants) {
  if (!grants) return lose(lease);
  std::unique_lock lock(mutex_);
  Held* held = find_unreleased(lease);
  if (held == nullptr) return;
  if (grants->version == held->told_version && grants->recorded == held->told_recorded) return;
  held->told_version = grants->version;
  held->told_recorded = grants->recorded;
  const JoinRequest holder = held->holder;
  lock.unlock();
  if (holder.on_grants) holder.on_grants(with_current_names(std::move(*grants), *holder.redirects));
}

void HeldProfiles::doubt_everything() {
  const std::lock_guard lock(mutex_);
  for (const auto& [player, held] : held_) {
    due_.insert(player);
    stale_.insert(player);
  }
}

bool HeldProfiles::has_work() const {
  const std::lock_guard lock(mutex_);
  return !due_.empty() || !stale_.empty();
}

HeldProfiles::Held* HeldProfiles::find(const Lease& lease) {
  const auto held = held_.find(lease.player);
  return held != held_.end() && held->second.write.lease == lease ? &held->second : nullptr;
}

HeldProfiles::Held* HeldProfiles::find_unreleased(const Lease& lease) {
  Held* held = find(lease);
  return held != nullptr && !held->write.release ? held : nullptr;
}

void HeldProfiles::lose(const Lease& lease) {
  std::unique_lock lock(mutex_);
  Held* held = find(lease);
  if (held == nullptr) return;
  const JoinRequest holder = std::move(held->holder);
  forget(lease.player);
  lock.unlock();
  warn(lease, "another server has taken the profile, so this one no longer writes it");
  if (holder.on_lost) holder.on_lost();
}

void HeldProfiles::forget(const std::string& player) {
  saved_.erase(player);
  due_.erase(player);
  stale_.erase(player);
  held_.erase(player);
}

void HeldProfiles::warn(const Lease& lease, const std::string& what) const {
  write_log(options_.log, LogLevel::kWarning, "player " + lease.player + ": " + what);
}

}  // namespace gasworks::store
