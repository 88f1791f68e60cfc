// Looks down an ability's steps before it is paid for, to see whether they could deliver (rule
// B15). Whatever is not certain counts in the ability's favour.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "sim/core/lifetime.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/actors/bag.h"

namespace gasworks::sim {

struct ActivationRequest;

// What a step would come to. Among a step's recipients, the greatest counts.
enum class Prospect : std::uint8_t {
  // No room for an item, or no item to hand over. The ability is refused.
  kImpossible,
  // Goods that are had already. It is refused unless it delivers others.
  kNoGoods,
  // It is refused if it does nothing else at all.
  kNoService,
  kActs,
  kDelivers,
};

class Forecast {
 public:
  // `activation` may be one that is yet to start.
  Forecast(Simulation& sim, Actor& owner, const Activation& activation, const EventPayload& event);

  // Whether the ability would be paid for in vain. `paid` is false before its `commit` step.
  bool finds_waste_from(StepId first, bool paid);
  // Whether it found an item handed over, which is a price even where there is no cost.
  bool barters() const { return barters_; }

  Simulation& sim() const { return sim_; }
  Actor& owner() const { return owner_; }
  AbilityId ability_id() const { return activation_.ability; }
  // Whether nothing has happened yet but the payment, so that the match is as the step will find
  // it.
  bool is_undisturbed() const { return !acted_ && !waited_; }
  // Whether the cost or the cooldown could change the answer to applying or finding an effect.
  bool payment_may_sway(EffectId effect) const;
  // Null if a task may have replaced it by then.
  const TargetData* target_data() const { return waited_ ? nullptr : &activation_.target_data; }
  // Nothing if it may be another by the time that the step runs.
  std::optional<double> value_of(const Formula& formula, const Actor* target = nullptr) const;

  // An actor's goods, with the changes that earlier steps would make.
  Bag& bag(const Actor& actor);
  // Nothing if it has no grant that lasts for that long.
  std::optional<std::int32_t> lasting_level(const Actor& actor, AbilityId ability,
                                            Lifetime keep) const;
  void put_level(const Actor& actor, AbilityId ability, Lifetime keep, std::int32_t level);
  void set_variable(NameId name, std::optional<double> value);

  // What a step can say.
  Flow expect(Prospect prospect);
  // `judge` gives the prospect for one recipient. It is not asked where goods are unknown.
  template <class Judge>
  Flow expect_goods(Recipient to, Judge judge) {
    const List<const Actor*, 8> actors = known_recipients(to);
    if (actors.empty()) return expect(lose_track());
    Prospect best = Prospect::kImpossible;
    for (const Actor* actor : actors) best = std::max(best, judge(*actor));
    return expect(best);
  }
  // From here on, nothing is known of anyone's goods.
  Prospect lose_track();
  // Nor of the latest target data.
  Flow lose_targets();
  void note_barter() { barters_ = true; }
  Flow reach_commit();
  // For a step that has nothing to say, or a branch that cannot tell which way it goes.
  Flow pass_over();

 private:
  struct ForeseenBag {
    ActorId actor;
    Bag bag;
  };

  struct LevelChange {
    ActorId actor;
    AbilityId ability;
    Lifetime keep = Lifetime::kProfile;
    std::int32_t level = 0;
  };

  // Empty if any is unknown.
  List<const Actor*, 8> known_recipients(Recipient to) const;
  bool is_settled(const Instruction& instruction, const FormulaContext& context) const;
  bool is_settled(const Capture& capture, const Actor& actor) const;
  void allow_for_reactions();
  bool leads_into_sequel(const StepNode& task) const;

  Simulation& sim_;
  Actor& owner_;
  const Activation& activation_;
  const EventPayload& event_;
  StepId step_;
  // NaN for one that is not known.
  List<NamedValue, 8> variables_;
  List<ForeseenBag, 1> bags_;
  List<LevelChange, 4> levels_;
  bool paid_ = false;
  bool barters_ = false;
  bool acted_ = false;
  bool waited_ = false;
  bool variables_known_ = true;
  bool goods_known_ = true;
  bool impossible_ = false;
  bool lacks_goods_ = false;
  bool lacks_service_ = false;
  bool delivers_ = false;
};

// For an ability that has passed its other checks.
bool would_start_in_vain(Simulation& sim, Actor& actor, const ActivationRequest& request);
// For a list that is about to run. Goods may stand before its `commit`, which would come too late.
bool leads_to_vain_commit(const AbilityContext& ability, StepId first);
// At a `commit` step, or else before the first step.
bool would_pay_in_vain(const AbilityContext& ability);

}  // namespace gasworks::sim
