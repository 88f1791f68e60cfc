// `spawn_pawn`: summons a minion, a turret or a decoy.

#include <algorithm>
#include <array>

#include "sim/builtins/common/builtin_step.h"
#include "sim/builtins/common/evaluate_within.h"
#include "sim/builtins/common/whereabouts.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

enum class SummonTeam : std::uint8_t { kOwn, kNone };
constexpr std::array<std::string_view, 2> kSummonTeamWords{"own", "none"};

class SpawnPawnStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("pawn", &pawn_, "What to summon.").required().shorthand();
    where_.describe(parameters);
    parameters.add("lifetime", &lifetime_, "Seconds until it goes.");
    parameters.add("outlives", &outlives_, "It stays when its summoner goes.");
    parameters.add("limit", &limit_,
                   "How many of this pawn the owner may have. The oldest makes way. The match has "
                   "no limit unless told.");
    parameters.add_choice("team", &team_, kSummonTeamWords, "The owner's team, or none.");
    parameters.add("on_team", &on_team_, "Or the team with this number.");
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    if (!sim.is_authority() || ability.owner().unreplicated.leaving) return Flow::next();
    Actor& owner = ability.owner();
    const Duration lifetime = ability.evaluate_duration(lifetime_);
    if (limit_.given || owner.pawn != sim.pack().match.actor)
      make_way(sim, owner, to_whole(ability.evaluate(limit_), 1, kMaxActors));
    Team team = team_ == SummonTeam::kOwn ? owner.team : Team{0};
    if (on_team_.given) team = evaluate_team(ability, on_team_);
    Actor* summoned = spawn_actor(sim, {.pawn = pawn_,
                                        .team = team,
                                        .position = place(ability),
                                        .yaw = owner.aim.yaw,
                                        .summoner = owner.id,
                                        .outlives = outlives_});
    if (summoned == nullptr) return Flow::next();
    if (lifetime_.given) {
      schedule(sim, summoned, sim.now() + lifetime, TimerKind::kLifetime, Handle::kNone);
    }
    return Flow::next();
  }

 private:
  Vec3 place(const AbilityContext& ability) const {
    const Pack& pack = ability.sim().pack();
    const Activation* activation = ability.activation();
    // Where the target was hit, which is not within it.
    const bool is_at_hit =
        activation != nullptr && !where_.place && where_.at == Whereabouts::At::kTarget;
    const std::optional<Vec3> feet =
        is_at_hit ? location_in(activation->target_data) : where_.find(ability);
    return where_.stand_at(ability, feet.value_or(feet_of(pack, ability.owner())),
                           pack[pawn_].movement);
  }

  void make_way(Simulation& sim, const Actor& owner, std::int32_t limit) const {
    const std::vector<ActorId>& summons = owner.unreplicated.summons;
    while (std::ssize(summons) >= limit && !sim.work.exhausted()) {
      sim.work.spend(price::kVisit * summons.size());
      std::int32_t count = 0;
      Actor* oldest = nullptr;
      for (const ActorId id : summons) {
        Actor* actor = sim.find(id);
        if (actor == nullptr || actor->unreplicated.despawning || actor->pawn != pawn_) continue;
        ++count;
        if (oldest == nullptr || actor->world.summoned_at < oldest->world.summoned_at)
          oldest = actor;
      }
      if (count < limit) return;
      despawn_actor(sim, *oldest);
    }
  }

  PawnId pawn_;
  Whereabouts where_;
  bool outlives_ = false;
  Formula on_team_;
  Formula lifetime_;
  Formula limit_ = formula_default(16);
  SummonTeam team_ = SummonTeam::kOwn;
};

}  // namespace

void register_spawn_pawn_step(Registry& registry) {
  registry.add_step<SpawnPawnStep>("spawn_pawn", "Summons a pawn that the server controls.");
}

}  // namespace gasworks::sim
