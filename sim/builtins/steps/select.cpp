// `select`: chooses among actors by formulas, with no say for a client.
#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/builtins/common/builtin_step.h"
#include "sim/pack/registry.h"
#include "sim/rules/abilities/ability_context.h"
#include "sim/rules/abilities/forecast.h"
#include "sim/rules/actors/death.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/targeting.h"
#include "sim/rules/world/perception.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

class SelectStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    Parameter& from = describe_recipient(parameters, from_, "from").shorthand();
    if (targeting_) from.needing({});
    parameters.add("targeting", &targeting_, "Or from those that this finds.");
    parameters.add("where", &where_, "Only those for whom this holds, each as the target.");
    parameters.add("order_by", &order_by_, "The lowest first, each as the target.");
    parameters.add("limit", &limit_, "Only the first so many, of those that the owner knows of.");
    parameters.add("dead", &dead_, "Whether the dead count, among players, summons or everyone.")
        .used_as(Use::kTakesDead);
  }

  std::string check(const Pack& pack) const override {
    const TargetDataKind kind =
        targeting_ ? pack[targeting_].targeting->gives() : TargetDataKind::kNone;
    return kind == TargetDataKind::kNone || lists_actors(kind) ? ""
                                                               : "its targeting must find actors";
  }

  bool acts() const override { return false; }

  StepTraits traits() const override { return {.supplies = supply::kActors}; }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    List<Ranked, 16> ranked;
    for (const Hit& hit : candidates(ability)) {
      const Actor* actor = sim.find(hit.actor);
      sim.work.spend(price::kCandidate + price::kRank * 8);
      if (actor == nullptr || !is_true(ability.evaluate(where_, actor)) ||
          (limit_.given && !may_pick(ability, hit.actor)))
        continue;
      const double rank = ability.evaluate(order_by_, actor);
      ranked.push_back(
          {std::isnan(rank) ? std::numeric_limits<double>::infinity() : rank, ranked.size(), hit});
    }
    std::ranges::sort(ranked, {},
                      [](const Ranked& each) { return std::pair(each.rank, each.place); });
    const std::size_t most =
        limit_.given ? to_whole(ability.evaluate(limit_), 0, kMaxTargets) : kMaxTargets;
    if (ranked.size() > most && !limit_.given) {
      sim.report(Fault{ability.owner().id, Fault::Kind::kLimitReached,
                       ability.ability().name + ": select keeps only " +
                           std::to_string(kMaxTargets) + " actors"});
    }
    TargetData data{.kind = TargetDataKind::kActors};
    for (const Ranked& each : std::span(ranked.data(), std::min(most, ranked.size())))
      data.hits.push_back(each.hit);
    trace_targets(ability, data);
    ability.set_target_data(data);
    return Flow::next();
  }

  Flow foresee(Forecast& forecast) const override { return forecast.lose_targets(); }

 private:
  struct Ranked {
    double rank = 0;
    std::size_t place = 0;
    Hit hit;
  };

  HitList candidates(AbilityContext& ability) const {
    if (targeting_) return run_targeting(ability, targeting_).hits;
    HitList hits = ability.recipients(from_);
    if (from_ == Recipient::kTargets) return hits;
    const Simulation& sim = ability.sim();
    const bool leaves_out_dead = !dead_ && from_ >= Recipient::kSummons;
    HitList placed;
    for (const Hit& hit : hits) {
      const Actor& actor = *sim.find(hit.actor);
      if (leaves_out_dead && is_hidden_by_death(sim, actor, {})) continue;
      placed.push_back(
          {.actor = hit.actor,
           .distance = glm::distance(actor.body.position, ability.owner().body.position),
           .point = actor.body.position});
    }
    return placed;
  }

  // Nothing is hidden from the match.
  static bool may_pick(const AbilityContext& ability, ActorId actor) {
    return ability.owner().pawn == ability.sim().pack().match.actor ||
           knows_of(ability.sim(), ability.owner(), actor);
  }

  Recipient from_ = Recipient::kTargets;
  TargetingId targeting_;
  Formula where_ = formula_default(1);
  Formula order_by_;
  Formula limit_;
  bool dead_ = false;
};

}  // namespace

void register_select_step(Registry& registry) {
  registry.add_step<SelectStep>(
      "select", "Makes the latest target data of some actors, filtered and ordered by formulas.");
}

}  // namespace gasworks::sim
