// The functions in migrations/, called with C++ values.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/store/database/connection.h"
#include "server/store/error.h"
#include "server/store/options.h"
#include "server/store/requests.h"
#include "server/store/saved_state.h"

namespace gasworks::store {

// Whom a join may take its player from without asking.
enum class TakeFrom : std::uint8_t { kNobody, kStoppedServers, kAnybody };

struct Acquired {
  std::int64_t epoch = 0;
  GrantList grants;
  SavedState saved;
};

struct RecordedChange {
  std::int64_t number = 0;
  std::int64_t seen_version = 0;
  GrantChange change;
  std::string author;
  Renames::History names;  // The ability's.
};

struct ProfileWrite {
  Lease lease;
  SavedState saved;
  std::vector<RecordedChange> changes;
  bool release = false;
  bool keep = false;  // See Store::keep_guest.
};

// Something has happened to a lease that this server holds.
struct Notice {
  Lease lease;
  bool handover = false;
};

// Blocks for up to StoreOptions::timeout in each call, and throws DatabaseError.
class Database {
 public:
  explicit Database(const StoreOptions& options);

  int draw_server_number();
  // Makes this the session of `server`, which holds these players and no others.
  void attend(int server, const std::vector<std::string>& held);
  std::vector<Notice> take_notices();
  int socket() const { return connection_.socket(); }

  // Nothing if the player's holder has been asked to hand over.
  std::optional<Acquired> acquire(const JoinRequest& request, int server, TakeFrom take_from);
  // Returns the players whose writes were fenced off.
  std::vector<std::string> save(const std::vector<ProfileWrite>& writes);
  // For each lease its grants, or nothing if it is lost.
  std::vector<std::optional<GrantList>> refresh(const std::vector<Lease>& leases);

  Result<GrantAnswer> change_grant(const GrantRequest& request);
  StoredProfile show(const std::string& player);
  AuditPage audit(const AuditQuery& query);
  Result<ResultPage> results(const ResultQuery& query);  // In result_page.cpp.
  // Deletes some old idempotency keys, results and guests. Returns whether more may be left.
  bool expire();

 private:
  std::string timed(std::string_view operation, const std::string& sql,
                    const std::vector<std::string>& parameters);

  const StoreOptions& options_;
  Connection connection_;
};

}  // namespace gasworks::store
