// The task that gets an ability its target data, from the client or the server (rules D3 to D6).
#pragma once

#include <cstdint>

#include "sim/abilities/step.h"
#include "sim/targeting/claims.h"

namespace gasworks::sim {

class WaitTargetData : public Step {
 public:
  void describe(Parameters& parameters) override;
  std::string check(const Pack& pack) const override;
  bool starts_task() const override { return true; }
  Flow run(AbilityContext& ability) const override;
  void resume(AbilityContext& ability, const Signal& signal) const override;

  // Null if the step is of another kind.
  static const WaitTargetData* in(const StepNode& node);

  TargetingId targeting() const { return targeting_; }
  bool needs_confirmation() const { return confirmation_ == Confirmation::kUserConfirmed; }
  // With no `on_valid`, the rest of its list takes that place.
  bool holds_list() const { return !on_valid_.given; }
  // The most that `max_rewind` can come to.
  Duration longest_rewind() const;

 private:
  enum class Confirmation : std::uint8_t { kInstant, kUserConfirmed };
  enum class OnMismatch : std::uint8_t { kCancel, kReplace };
  enum class Progress : std::uint8_t { kWaiting, kHasData, kFailed };
  struct Outcome;

  Duration timeout(const AbilityContext& ability) const;
  Progress use_own_data(AbilityContext& ability) const;
  Progress use_claim(AbilityContext& ability) const;
  Progress conclude(AbilityContext& ability, const Outcome& outcome) const;

  TargetingId targeting_;
  Confirmation confirmation_ = Confirmation::kInstant;
  Formula tolerance_ = formula_default(ClaimRules{}.tolerance);
  Formula max_rewind_ = formula_default(to_seconds(ClaimRules{}.max_rewind));
  OnMismatch on_mismatch_ = OnMismatch::kCancel;
  Formula timeout_;
  Pin on_valid_;
  Pin on_cancelled_;
};

}  // namespace gasworks::sim
