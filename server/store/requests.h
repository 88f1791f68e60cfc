// What the store is asked, and what it answers.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/model/cut.h"
#include "server/model/limits.h"
#include "server/model/profile.h"
#include "server/store/redirects.h"

namespace gasworks::store {

// Any of the functions may be empty. They run on the store's threads, the events only after the
// join's reply; one that is already on its way can still arrive after release.
struct JoinRequest {
  std::string player;

  // Items that the match cannot hold, being unknown to its pack or beyond its slots, are set aside:
  // the match never sees them, so no save can lose them. Empty means that all items are known.
  std::function<bool(std::string_view item)> knows_item;
  int slots = kMaxSlots;

  // The grants have changed, on any server. Versions only ever rise.
  std::function<void(GrantList)> on_grants;
  // A newer join, here or elsewhere, waits for this player: save and release now.
  std::function<void()> on_handover;
  // The newer join stopped waiting and took the player. Writes under this lease are refused.
  std::function<void()> on_lost;

  // The holder hears and speaks only its pack's present names.
  std::shared_ptr<const Redirects> redirects = std::make_shared<const Redirects>();
  // The server has just made the id up. The profile expires unless somebody asks for it by name.
  bool guest = false;

  MatchKey match{};
  std::string pawn;  // Whose inventory to load and save. Empty for nobody's.
};

struct Joined {
  Lease lease;
  Profile profile;  // Without cooldowns that have ended.
};

struct GrantRequest {
  std::string player;
  GrantChange change;
  std::string author;           // Who asks, for the audit trail. May be empty.
  std::string idempotency_key;  // Empty for none.
  // Of the asker's pack. The change is to the ability under any of its names.
  std::shared_ptr<const Redirects> redirects = std::make_shared<const Redirects>();
  // If set, only a repeat of a request that was carried out is answered. Any other fails with this.
  std::string objection;
};

struct GrantReceipt {
  bool changed = false;      // False if the player already had, or lacked, exactly this.
  std::int64_t version = 0;  // Of the player's grants, just after the change.

  bool operator==(const GrantReceipt&) const = default;
};

struct GrantAnswer {
  GrantReceipt receipt;
  bool repeat = false;           // The receipt is an earlier request's, and nothing was done now.
  std::optional<Grant> current;  // The player's grant of that ability, under its stored name.
};

struct GiftRequest {
  std::string player;
  Gift gift;  // Without an id.
  // The rest are as in a GrantRequest.
  std::string author;
  std::string idempotency_key;
  std::shared_ptr<const Redirects> redirects = std::make_shared<const Redirects>();
  std::string objection;
};

struct GiftAnswer {
  bool repeat = false;
  bool waiting = true;
};

struct StoredProfile {
  Profile profile;                         // Empty for a new player. It has no inventory.
  std::vector<PawnInventory> inventories;  // The first is the one that was last saved.
  bool online = false;                     // A running server holds the player.
};

struct AuditQuery {
  std::string player;       // Empty for all players.
  std::int64_t before = 0;  // AuditPage::next of the page before, or 0 for the newest entries.
  int limit = 100;          // From 1 to kMaxAuditPage.
};

enum class GrantSource : std::uint8_t { kAdmin, kPlay };

struct AuditEntry {
  std::int64_t id = 0;
  WallTime at;
  std::string player;
  GrantChange change;
  GrantSource source = GrantSource::kAdmin;
  std::string author;
  bool changed = false;      // False if it made no difference, or gave way to an admin's change.
  std::optional<Gift> gift;  // In place of the change.
};

struct AuditPage {
  std::vector<AuditEntry> entries;  // Newest first.
  std::int64_t next = 0;            // 0 on the last page.
};

}  // namespace gasworks::store
