// Counts a match's work, and who asked for it. The count follows from the state and the inputs
// alone, so a replay runs out of work exactly where its match did (rule T6).
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "sim/core/ids.h"

namespace gasworks::sim {

struct Pack;

// Nanoseconds by the list in prices.h, and by no clock.
using Work = std::uint64_t;
inline constexpr Work kUnlimitedWork = std::numeric_limits<Work>::max();

class WorkMeter {
 public:
  explicit WorkMeter(const Pack& pack);

  void spend(Work work) {
    spent_ += work;
    accounts_[payer_] += work;
  }
  Work spent() const { return spent_; }

  // So much more may be spent from now on, unless it has already run out.
  void allow(Work work);
  // It stays so. Nothing more is started, and the state is fit only to be thrown away.
  bool exhausted() const { return spent_ > limit_; }

  // Such as "effect Burn spent 93%", of the work since the accounts were last cleared.
  std::string describe_costliest(const Pack& pack) const;
  void clear_accounts();

 private:
  friend class Payer;

  Work spent_ = 0;
  Work limit_ = kUnlimitedWork;
  // The match's own, then each effect's, then each ability's.
  std::vector<Work> accounts_;
  std::size_t first_ability_ = 0;
  std::size_t payer_ = 0;
};

// Work goes on the account of the innermost of these.
class Payer {
 public:
  Payer(WorkMeter& meter, EffectId effect) : Payer(meter, std::size_t{1} + effect.value) {}
  // With no id, the match pays.
  Payer(WorkMeter& meter, AbilityId ability)
      : Payer(meter, ability ? meter.first_ability_ + ability.value : 0) {}
  // An event is paid for by whoever sent it.
  Payer(WorkMeter& meter, TagId /*event*/) : Payer(meter, meter.payer_) {}
  Payer(const Payer&) = delete;
  Payer& operator=(const Payer&) = delete;
  ~Payer() { meter_.payer_ = outer_; }

 private:
  Payer(WorkMeter& meter, std::size_t account)
      : meter_(meter), outer_(std::exchange(meter.payer_, account)) {}

  WorkMeter& meter_;
  std::size_t outer_;
};

}  // namespace gasworks::sim
