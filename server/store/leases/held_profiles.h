// The profiles that this server holds, and what of each has yet to be written or read again.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/store/database/database.h"

namespace gasworks::store {

// Saves overwrite each other here, so memory follows the number of players and not the length of
// an outage. Any thread may call. A holder's callbacks run with no lock held.
class HeldProfiles {
 public:
  explicit HeldProfiles(const StoreOptions& options) : options_(options) {}

  // What holders do: see Store.
  void save(const Lease& lease, PlayerState state);
  std::int64_t record(const Lease& lease, GrantChange change, std::int64_t seen_version,
                      std::string author);
  void keep_guest(const std::string& player);
  void release(const Lease& lease);

  Joined add(JoinRequest request, Acquired acquired);
  std::optional<Lease> lease_of(const std::string& player) const;
  std::vector<std::string> players() const;
  std::size_t size() const;

  // Tells the holder, once, to save and release.
  void ask_handover(const Lease& lease);
  // Releases on behalf of a holder that has not.
  void evict(const Lease& lease);
  void release_all();

  // Saves wait for this; recorded changes and releases are due at once.
  void make_saves_due();
  // Stops once it has `limit` profiles and recorded changes together, so that after a long outage
  // no statement is too slow ever to succeed.
  std::vector<ProfileWrite> take_writes(std::size_t limit);
  void written(const std::vector<ProfileWrite>& writes, const std::vector<std::string>& fenced);

  void mark_stale(const Lease& lease);
  std::vector<Lease> take_stale(std::size_t limit);
  void refreshed(const Lease& lease, std::optional<GrantList> grants);

  // After a lost connection, any write may have failed and any notice may have been missed.
  void doubt_everything();
  bool has_work() const;

 private:
  struct Held {
    JoinRequest holder;
    ProfileWrite write;  // All that the next write would say.
    std::int64_t last_recorded = 0;
    std::int64_t told_version = 0;
    std::int64_t told_recorded = 0;
    bool handover_asked = false;
  };

  Held* find(const Lease& lease);
  Held* find_unreleased(const Lease& lease);
  void lose(const Lease& lease);
  void forget(const std::string& player);
  void warn(const Lease& lease, const std::string& what) const;

  const StoreOptions& options_;
  mutable std::mutex mutex_;
  std::map<std::string, Held> held_;
  std::set<std::string> saved_;  // Changed, and waiting for the next batch.
  std::set<std::string> due_;
  std::set<std::string> stale_;
};

}  // namespace gasworks::store
