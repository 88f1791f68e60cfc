// Players' profiles in PostgreSQL, for a server that must never wait for them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/store/error.h"
#include "server/store/options.h"
#include "server/store/profile.h"
#include "server/store/requests.h"

namespace gasworks::store {

class AdminQueue;
class LeaseKeeper;

// Any thread may call, and only the constructor and close() block. Each reply is called exactly
// once: on one of the store's threads, or before the call returns if the request is refused on
// sight (invalid, queue full, store closed). Callbacks may call the store, but for close(), and
// must neither block nor throw.
class Store {
 public:
  // Connects and migrates. Throws DatabaseError.
  explicit Store(StoreOptions options);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  // Takes the player's lease and loads the profile. Whoever is given a lease must release it.
  void acquire(JoinRequest request, Reply<Joined> reply);

  // Merges `state` into the profile, to be written within save_interval. Entries that break a
  // limit are logged and left out. Does nothing once the lease has ended.
  void save(const Lease& lease, PlayerState state);

  // Stores a change that play made for good, at once and in one transaction with the saves before
  // it, retrying while the lease lasts. `seen_version` is that of the last GrantList which the
  // match applied: if an admin has changed this ability since, the admin's change stands. Either
  // way on_grants follows. Returns a rising number (see GrantList::recorded), or 0 if refused.
  std::int64_t record(const Lease& lease, GrantChange change, std::int64_t seen_version,
                      std::string author);

  // If this server holds the player as a guest, its profile no longer expires.
  void keep_guest(const std::string& player);

  // Writes what is unsaved at once, then frees the player.
  void release(const Lease& lease);

  // Grants or revokes, whether the player is online, offline or new. Replies after the commit.
  void change_grant(GrantRequest request, Reply<GrantAnswer> reply);
  void show(std::string player, Reply<StoredProfile> reply);
  void audit(AuditQuery query, Reply<AuditPage> reply);
  // Of every server's matches. Following the cursors gives each result once.
  void results(ResultQuery query, Reply<ResultPage> reply);

  // Whether the database answered when last asked, which is at least once a second.
  bool reachable() const;

  // Refuses what still waits, then saves and releases every player. Returns false if something
  // could not be written in time. No callback runs afterwards. The destructor calls it.
  bool close();

 private:
  StoreOptions options_;
  std::unique_ptr<LeaseKeeper> leases_;
  std::unique_ptr<AdminQueue> admin_;
};

}  // namespace gasworks::store
