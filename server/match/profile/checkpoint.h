// All that an actor keeps, for a match or for good, as something to go back to.
#pragma once

#include <cstdint>

#include "server/match/match.h"
#include "server/model/cut.h"
#include "sim/pack/pack.h"
#include "sim/rules/actors/retraction.h"

namespace gasworks::match {

class LastCheckpoint {
 public:
  LastCheckpoint(const sim::Simulation& sim, const sim::Actor& actor, const MatchOptions& options);

  // Allocates nothing.
  bool is_out_of_date(const sim::Pack& pack, const sim::Actor& actor) const;
  // Allocates only if it is out of date.
  void renew(const sim::Simulation& sim, const sim::Actor& actor, const MatchOptions& options);

  const store::Checkpoint& get() const { return checkpoint_; }

 private:
  store::Checkpoint checkpoint_;
  std::uint64_t digest_ = 0;
};

sim::Mark mark_in(const store::Checkpoint& checkpoint);

// Stored grants are left to the store, and stored cooldowns that the actor lacks to StoredState.
void return_to(sim::Simulation& sim, sim::Actor& actor, const store::Profile& kept);

}  // namespace gasworks::match
