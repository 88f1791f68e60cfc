// The steps that change a profile for good: `grant_ability` and `level_ability`.
#include <algorithm>

#include "sim/abilities/forecast.h"
#include "sim/abilities/grants.h"
#include "sim/abilities/steps/steps.h"
#include "sim/simulation.h"

namespace gasworks::sim {
namespace {

// With no `input`, it keeps the one that it was stored with.
void store_grant(Simulation& sim, Actor& actor, AbilityId ability, std::int32_t level,
                 TagId input) {
  if (actor.control == Control::kProxy) return;
  if (const AbilityGrant* stored = find_stored_grant(actor, ability)) {
    level = std::max(level, stored->level);
    if (!input) input = stored->input;
    if (level == stored->level && input == stored->input) return;
  }
  sim.report(StoredGrantChanged{actor.id, ability, level, input});
  grant_ability(sim, actor, {ability, level, input, GrantSource::kStored});
}

class GrantAbilityStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("ability", &granted_, "The ability to grant.").required().shorthand();
    parameters.add("level", &level_, "Its level. One already stored is never lowered.");
    parameters.add("input", &input_, "The input tag to bind it to.").used_as(Use::kInput);
    describe_recipient(parameters, to_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      const double level = ability.evaluate(level_, formula_target(to_, actor));
      store_grant(ability.sim(), actor, granted_, to_whole(level, 1, kMaxAbilityLevel), input_);
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<double> wanted = forecast.value_of(level_, formula_target(to_, actor));
      if (!wanted) return forecast.lose_track();
      const std::int32_t level = to_whole(*wanted, 1, kMaxAbilityLevel);
      const std::int32_t present = forecast.lasting_level(actor, granted_).value_or(0);
      if (level <= present && !binds_anew(actor)) return Prospect::kNoGoods;
      forecast.put_level(actor, granted_, std::max(level, present));
      return Prospect::kDelivers;
    });
  }

 private:
  bool binds_anew(const Actor& actor) const {
    return input_ && std::ranges::none_of(actor.asc.grants, [&](const AbilityGrant& grant) {
             return grant.ability == granted_ && grant.input == input_ &&
                    (grant.source == GrantSource::kPawn || grant.source == GrantSource::kStored);
           });
  }

  AbilityId granted_;
  Formula level_ = formula_default(1);
  TagId input_;
  Recipient to_ = Recipient::kSelf;
};

class LevelAbilityStep final : public Step {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("ability", &levelled_, "The ability to raise.").required().shorthand();
    parameters.add("by", &by_, "How many levels to add.");
    parameters.add("max", &max_, "The level not to pass.");
    describe_recipient(parameters, to_);
  }

  Flow run(AbilityContext& ability) const override {
    for (const Hit& hit : ability.recipients(to_)) {
      Actor& actor = *ability.sim().find(hit.actor);
      const Actor* target = formula_target(to_, actor);
      // What an effect or an item lends must not become permanent.
      const std::int32_t present = lasting_level(actor, levelled_).value_or(0);
      const std::int32_t highest = to_whole(ability.evaluate(max_, target), 0, kMaxAbilityLevel);
      const std::int32_t level = to_whole(present + ability.evaluate(by_, target), 0, highest);
      if (level > present) store_grant(ability.sim(), actor, levelled_, level, {});
    }
    return Flow::next();
  }

  Stake stake() const override { return Stake::kGoods; }

  Flow foresee(Forecast& forecast) const override {
    return forecast.expect_goods(to_, [&](const Actor& actor) {
      const std::optional<double> by = forecast.value_of(by_, formula_target(to_, actor));
      const std::optional<double> highest = forecast.value_of(max_, formula_target(to_, actor));
      if (!by || !highest) return forecast.lose_track();
      const std::int32_t present = forecast.lasting_level(actor, levelled_).value_or(0);
      const std::int32_t level =
          to_whole(present + *by, 0, to_whole(*highest, 0, kMaxAbilityLevel));
      if (level <= present) return Prospect::kNoGoods;
      forecast.put_level(actor, levelled_, level);
      return Prospect::kDelivers;
    });
  }

 private:
  AbilityId levelled_;
  Formula by_ = formula_default(1);
  Formula max_ = formula_default(kMaxAbilityLevel);
  Recipient to_ = Recipient::kSelf;
};

}  // namespace

void register_stored_grants(Registry& registry) {
  registry.add_step<GrantAbilityStep>("grant_ability",
                                      "Grants an ability for good, as the admin API does.");
  registry.add_step<LevelAbilityStep>("level_ability", "Raises an ability's level for good.");
}

}  // namespace gasworks::sim
