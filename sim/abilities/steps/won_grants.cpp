// The steps by which play wins abilities and levels: `grant_ability` and `level_ability` (rule
// B16).
#include <algorithm>

#include "sim/abilities/forecast.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/steps/steps.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

void describe_lifetime(Parameters& parameters, Lifetime& keep) {
  parameters.add_choice("keep", &keep, kLifetimeWords,
                        "Until a respawn, until the match ends, or for good in the profile.");
}

// With no `input`, it keeps the one that it was last granted with for that lifetime.
void win_grant(Simulation& sim, Actor& actor, AbilityId ability, Lifetime keep, std::int32_t level,
               TagId input) {
  if (actor.control == Control::kProxy) return;
  if (const AbilityGrant* held = find_grant(actor, ability, source_for(keep))) {
    level = std::max(level, held->level);
    if (!input) input = held->input;
    if (level == held->level && input == held->input) return;
  }
  if (keep != Lifetime::kLife) note_gain(sim);
  if (keep == Lifetime::kProfile) sim.report(StoredGrantChanged{actor.id, ability, level, input});
  grant_ability(sim, actor, {ability, level, input, source_for(keep)});
}

class GrantAbilityStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("ability", &granted_, "The ability to grant.").required().shorthand();
    parameters.add("level", &level_, "Its level. One already won is never lowered.");
    parameters.add("input", &input_, "The input tag to bind it to.").used_as(Use::kInput);
    describe_recipient(parameters, to_);
    describe_lifetime(parameters, keep_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      const double level = ability.evaluate(level_, formula_target(to_, actor));
      win_grant(ability.sim(), actor, granted_, keep_, to_whole(level, 1, kMaxAbilityLevel),
                input_);
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<double> wanted = forecast.value_of(level_, formula_target(to_, actor));
      if (!wanted) return forecast.lose_track();
      const std::int32_t level = to_whole(*wanted, 1, kMaxAbilityLevel);
      const std::int32_t present = forecast.lasting_level(actor, granted_, keep_).value_or(0);
      if (level <= present && !binds_anew(actor)) return Prospect::kNoGoods;
      forecast.put_level(actor, granted_, keep_, std::max(level, present));
      return Prospect::kDelivers;
    });
  }

 private:
  bool binds_anew(const Actor& actor) const {
    return input_ && std::ranges::none_of(actor.asc.grants, [&](const AbilityGrant& grant) {
             return grant.ability == granted_ && grant.input == input_ && lasts_for(grant, keep_);
           });
  }

  AbilityId granted_;
  Formula level_ = formula_default(1);
  TagId input_;
  Recipient to_ = Recipient::kSelf;
  Lifetime keep_ = Lifetime::kProfile;
};

class LevelAbilityStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("ability", &levelled_, "The ability to raise.").required().shorthand();
    parameters.add("by", &by_, "How many levels to add.");
    parameters.add("max", &max_, "The level not to pass.");
    describe_recipient(parameters, to_);
    describe_lifetime(parameters, keep_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      const Actor* target = formula_target(to_, actor);
      // What is lent, or kept for less long, must not come to last longer.
      const std::int32_t present = lasting_level(actor, levelled_, keep_).value_or(0);
      const std::int32_t highest = to_whole(ability.evaluate(max_, target), 0, kMaxAbilityLevel);
      const std::int32_t level = to_whole(present + ability.evaluate(by_, target), 0, highest);
      if (level > present) win_grant(ability.sim(), actor, levelled_, keep_, level, {});
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<double> by = forecast.value_of(by_, formula_target(to_, actor));
      const std::optional<double> highest = forecast.value_of(max_, formula_target(to_, actor));
      if (!by || !highest) return forecast.lose_track();
      const std::int32_t present = forecast.lasting_level(actor, levelled_, keep_).value_or(0);
      const std::int32_t level =
          to_whole(present + *by, 0, to_whole(*highest, 0, kMaxAbilityLevel));
      if (level <= present) return Prospect::kNoGoods;
      forecast.put_level(actor, levelled_, keep_, level);
      return Prospect::kDelivers;
    });
  }

 private:
  AbilityId levelled_;
  Formula by_ = formula_default(1);
  Formula max_ = formula_default(kMaxAbilityLevel);
  Recipient to_ = Recipient::kSelf;
  Lifetime keep_ = Lifetime::kProfile;
};

}  // namespace

void register_won_grants(Registry& registry) {
  registry.add_step<GrantAbilityStep>("grant_ability", "Grants an ability, by default for good.");
  registry.add_step<LevelAbilityStep>("level_ability",
                                      "Raises an ability's level, by default for good.");
}

}  // namespace gasworks::sim
