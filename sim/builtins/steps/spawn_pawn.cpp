// `spawn_pawn`: summons a minion, a turret or a decoy.

#include <algorithm>
#include <array>

#include "sim/builtins/common/builtin_step.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/query.h"
#include "sim/rules/world/stance.h"
#include "sim/state/prices.h"

namespace gasworks::sim {
namespace {

enum class SummonPlace : std::uint8_t { kSelf, kTarget };
constexpr std::array<std::string_view, 2> kSummonPlaceWords{"self", "target"};

enum class SummonTeam : std::uint8_t { kOwn, kNone };
constexpr std::array<std::string_view, 2> kSummonTeamWords{"own", "none"};

class SpawnPawnStep final : public BuiltinStep {
 public:
  void describe(Parameters& parameters) override {
    parameters.add("pawn", &pawn_, "What to summon.").required().shorthand();
    parameters
        .add_choice("at", &at_, kSummonPlaceWords,
                    "By the owner, or at the latest target location.")
        .needing({at_ == SummonPlace::kTarget ? supply::kAnyPlace : Supplies{}});
    parameters.add("offset", &offset_, "From there: forward, right and up, in centimetres.");
    parameters.add("lifetime", &lifetime_,
                   "Seconds until it goes. It always goes with its summoner.");
    parameters.add("limit", &limit_,
                   "How many of this pawn the owner may have. The oldest makes way.");
    parameters.add_choice("team", &team_, kSummonTeamWords, "The owner's team, or none.");
  }

  Flow run(AbilityContext& ability) const override {
    Simulation& sim = ability.sim();
    if (!sim.is_authority() || ability.owner().unreplicated.leaving) return Flow::next();
    Actor& owner = ability.owner();
    const Duration lifetime = ability.evaluate_duration(lifetime_);
    make_way(sim, owner, to_whole(ability.evaluate(limit_), 1, kMaxActors));
    const Team team = team_ == SummonTeam::kOwn ? owner.team : Team{0};
    Actor* summoned =
        spawn_actor(sim, {pawn_, team, Control::kServer, place(ability), owner.aim.yaw});
    if (summoned == nullptr) return Flow::next();
    summoned->world.summoner = owner.id;
    summoned->world.summoned_at = sim.now();
    std::vector<ActorId>& summons = owner.unreplicated.summons;
    summons.insert(std::ranges::lower_bound(summons, summoned->id), summoned->id);
    if (lifetime_.given) {
      schedule(sim, summoned, sim.now() + lifetime, TimerKind::kLifetime, Handle::kNone);
    }
    return Flow::next();
  }

 private:
  // The offset is swept, so that nothing is summoned on the far side of a wall.
  Vec3 place(const AbilityContext& ability) const {
    const Simulation& sim = ability.sim();
    const Actor& owner = ability.owner();
    const MovementSettings& settings = sim.pack()[pawn_].movement;
    Vec3 feet = feet_of(sim.pack(), owner);
    if (const Activation* activation = ability.activation();
        activation != nullptr && at_ == SummonPlace::kTarget) {
      feet = location_in(activation->target_data).value_or(feet);
    }
    const Body start =
        place_body(sim.geometry(), settings, feet + Vec3{0, 0, settings.capsule.half_height});
    return displace_body(sim.geometry(), settings, start, turned_by(owner.aim, offset_)).position;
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
  SummonPlace at_ = SummonPlace::kSelf;
  Vec3 offset_{};
  Formula lifetime_;
  Formula limit_ = formula_default(16);
  SummonTeam team_ = SummonTeam::kOwn;
};

}  // namespace

void register_spawn_pawn_step(Registry& registry) {
  registry.add_step<SpawnPawnStep>("spawn_pawn", "Summons a pawn that the server controls.");
}

}  // namespace gasworks::sim
