// Tells a pooler's mode from which backends it gives to two clients. No query can ask it.
#include "server/store/database/pooler_check.h"

#include <cstdint>
#include <future>

#include "server/store/error.h"

namespace gasworks::store {
namespace {

// One round shows up a quiet pool. Other clients' traffic would have to hide it in every round.
constexpr int kPoolerRounds = 8;
// One that gets no answer may only have met a slow backend.
constexpr int kWitnesses = 2;
constexpr std::chrono::milliseconds kWitnessPatience{250};

enum class Finding : std::uint8_t { kShared, kKept, kWitnessWaits };

// A pool that hands out the backend used last gives ours to the witness. One that takes them in
// turn gives us another. In session mode neither can happen.
Finding compare_backends(Session& session, const std::string& own, Session& witness) {
  for (int round = 0; round < kPoolerRounds; ++round) {
    std::future<std::string> theirs = std::async(std::launch::async, &Session::backend, &witness);
    const auto is_served = [&] {
      return theirs.wait_for(kWitnessPatience) == std::future_status::ready;
    };
    is_served();
    for (int turn = 0; turn < 2; ++turn) {
      if (session.backend() != own) return Finding::kShared;
    }
    if (!is_served()) {
      witness.hang_up();
      return Finding::kWitnessWaits;
    }
    if (theirs.get() == own) return Finding::kShared;
  }
  return Finding::kKept;
}

}  // namespace

void require_own_backend(Session& session, const std::string& url) {
  const std::string own = session.backend();
  if (own == session.greeted_by()) return;
  for (int attempt = 0; attempt < kWitnesses; ++attempt) {
    Session witness(url, session.timeout());
    const Finding finding = compare_backends(session, own, witness);
    if (finding == Finding::kKept) return;
    if (finding == Finding::kWitnessWaits) continue;
    throw DatabaseError(
        "the database is behind a pooler in transaction or statement mode, where a server cannot "
        "LISTEN for grants or hold its session's lock; connect to PostgreSQL directly, or set "
        "pool_mode = session for this database or user");
  }
  // The pool is full, yet we passed its queue every time: the backend is being kept for us.
}

}  // namespace gasworks::store
