// Claims made by a client's simulation and judged by the server's, beyond what scenarios can say.

#include <gmock/gmock.h>

#include <deque>
#include <glm/common.hpp>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/targeting/waiting.h"
#include "sim/rules/tick.h"

namespace gasworks::sim {
namespace {

constexpr std::string_view kRange = R"(
abilities:
  Rifle: {run: [wait_target_data: {targeting: {kind: line, range: 1200}}]}
  Beam: {run: [wait_target_data: {targeting: {kind: line, range: 1200, radius: 25, max_hits: 2}}]}
  Shotgun:
    run: [wait_target_data: {targeting: {kind: line, range: 1200, count: 10, spread: 8 + random()}}]
  Swing: {run: [wait_target_data: {targeting: {kind: box, range: 500, half_extent: [30, 80, 60]}}]}
  Pick: {run: [wait_target_data: {targeting: {kind: actor, range: 900}}]}
  Nova: {run: [wait_target_data: {targeting: {kind: sphere, radius: 700, max_targets: 3}}]}
  Breath: {run: [wait_target_data: {targeting: {kind: cone, range: 900, angle: 50}}]}
  Mortar: {run: [wait_target_data: {targeting: {kind: ground, range: 1200}}]}
  Slow: {run: [wait: 1, wait_target_data: {targeting: {kind: line, range: 1200}}]}
pawns:
  Hero:
    abilities: [Rifle, Beam, Shotgun, Swing, Pick, Nova, Breath, Mortar, Slow]
    sockets: {Crown: [0, 0, 80]}
levels:
  Range:
    floor: true
    boxes:
      - {center: [0, 0, 150], half_extent: [1, 200, 150]}
      - {center: [400, -400, 60], half_extent: [100, 30, 60]}
      - {center: [-400, 400, 200], half_extent: [60, 60, 200]}
)";

class Claims : public testing::Test {
 protected:
  static constexpr int kRate = 30;

  Claims() {
    for (int index = 0; index < 12; ++index) {
      const SpawnRequest request{.pawn = game_->find_pawn("Hero"),
                                 .control = index == 0 ? Control::kClient : Control::kServer,
                                 .position = {-700, 100.0F * index, 88}};
      spawn_actor(server_, request);
    }
    for (int tick = 0; tick < 20; ++tick) run_about();
  }

  Actor& shooter() { return server_.state.actors[0]; }
  float between(float low, float high) { return low + (high - low) * random_.next_fraction(); }

  // Everyone strafes, drifting back toward the middle.
  void run_about() {
    for (Actor& actor : server_.state.actors) {
      if (random_.next() % 8 != 0) continue;
      const Vec2 goal{between(-700, 700), between(-700, 700)};
      actor.move = glm::normalize(goal - Vec2(actor.body.position));
    }
    run_tick(server_);
    std::vector<Vec3>& sent = updates_.emplace_front();
    for (const Actor& actor : server_.state.actors) sent.push_back(glm::round(actor.body.position));
  }

  // Puts the others between two updates, whose positions are whole centimetres.
  Time show_the_past() {
    const auto ticks_ago = static_cast<Tick>(1 + random_.next() % 12);
    const float share = between(0, 1);
    client_.state.tick = server_.state.tick;
    client_.state.now = server_.now();
    client_.state.actors = server_.state.actors;
    for (std::size_t slot = 1; slot < client_.state.actors.size(); ++slot) {
      client_.state.actors[slot].control = Control::kProxy;
      client_.state.actors[slot].body.position =
          glm::mix(updates_[ticks_ago][slot], updates_[ticks_ago - 1][slot], share);
    }
    return time_of(server_.state.tick - ticks_ago, kRate) + from_seconds(share / kRate);
  }

  const Actor& aim_near_someone(float error) {
    const Actor& target = client_.state.actors[1 + random_.next() % 11];
    const Vec3 off{between(-error, error), between(-error, error), between(-100, 100)};
    client_.state.actors[0].aim = shooter().aim = aim_along(target.body.position + off - eyes());
    return target;
  }

  Vec3 eyes() { return shooter().body.position + Vec3{0, 0, 64}; }

  Command activation_of(std::string_view ability) const {
    const AbilityId id = game_->find_ability(ability);
    return {.kind = Command::Kind::kActivate,
            .ability = id,
            .key = derive_key(server_.state.tick, id, 0)};
  }

  TargetData honest_claim(std::string_view ability) {
    Actor& own = client_.state.actors[0];
    handle_command(client_, own, activation_of(ability), client_.state.tick, client_.now());
    client_.clear_reports();
    return preview_target_data(client_, own, target_data_waits(client_, own).at(0).task);
  }

  void send(std::string_view ability, const TargetData& data, Time view_time) {
    Command command = activation_of(ability);
    command.data = data;
    server_.clear_reports();
    handle_command(server_, shooter(), command, server_.state.tick, view_time);
    settle(server_);
  }

  TargetDataResult verdict() const {
    for (const Event& event : server_.events) {
      if (const auto* verdict = std::get_if<TargetDataVerdict>(&event.what)) return verdict->result;
    }
    ADD_FAILURE() << "There was no verdict.";
    return TargetDataResult::kTimeout;
  }

  static TargetData hit_on(ActorId actor) {
    return {.kind = TargetDataKind::kHits, .hits = {Hit{actor}}};
  }

  // Stands in the open, aiming at the second actor.
  ActorId line_up() {
    for (Actor& actor : server_.state.actors) {
      actor.move = {};
      actor.body.velocity = {};
      actor.body.position = {2000 + 200.0F * actor.id.slot, 0, 88};
    }
    for (int tick = 0; tick < kRate; ++tick) run_tick(server_);
    shooter().aim = {};
    return server_.state.actors[1].id;
  }

  std::shared_ptr<const Game> game_ =
      content::game_or_throw(content::load_pack_text(kRange, builtin_registry()));
  Simulation server_{game_, {.level = game_->find_level("Range"), .tick_rate = kRate, .seed = 5}};
  Simulation client_{
      game_,
      {.level = game_->find_level("Range"), .tick_rate = kRate, .role = Role::kPredictingClient}};
  RandomStream random_{11};
  std::deque<std::vector<Vec3>> updates_;
};

TEST_F(Claims, WhatAnHonestClientFindsIsAcceptedForEveryKind) {
  for (const char* ability :
       {"Rifle", "Beam", "Shotgun", "Swing", "Pick", "Nova", "Breath", "Mortar"}) {
    int with_targets = 0;
    for (int shot = 0; shot < 400; ++shot) {
      if (shot % 4 == 0) run_about();
      const Time view_time = show_the_past();
      aim_near_someone(45);
      const TargetData claim = honest_claim(ability);
      with_targets += !claim.hits.empty() || claim.kind == TargetDataKind::kLocation;
      send(ability, claim, view_time);
      ASSERT_EQ(name_of(verdict()), "valid") << ability << ", shot " << shot;
    }
    EXPECT_GT(with_targets, 100) << ability;
  }
}

// The judge here shares no geometry with the server's: it walks along the ray in small steps.
TEST_F(Claims, NoShotThatIsFalseBeyondTheToleranceIsAccepted) {
  const auto is_solid = [&](Vec3 point) {
    return point.z < 0 || std::ranges::any_of(server_.level().shape.boxes, [&](const Box& box) {
             const Vec3 out = glm::abs(point - box.center) - box.half_extent;
             return std::max({out.x, out.y, out.z}) < 0;
           });
  };
  int false_claims = 0;
  for (int shot = 0; shot < 1200; ++shot) {
    if (shot % 4 == 0) run_about();
    const Time view_time = show_the_past();
    const Actor& target = aim_near_someone(70);
    const Vec3 step = direction_of(shooter().aim) * 2.0F;
    bool reaches = false;
    Vec3 point = eyes();
    for (int steps = 0; steps < 1212 / 2 && !reaches && !is_solid(point); ++steps, point += step) {
      Vec3 offset = point - target.body.position;
      offset.z -= std::clamp(offset.z, -54.0F, 54.0F);
      reaches = glm::length(offset) < 34 + 10 + 3;
    }
    if (reaches) continue;
    ++false_claims;
    send("Rifle", hit_on(target.id), view_time);
    ASSERT_NE(name_of(verdict()), "valid") << "shot " << shot;
  }
  EXPECT_GT(false_claims, 400);
}

TEST_F(Claims, AViewOlderThanTheClientsLatencyAllowsIsTooOld) {
  const ActorId target = line_up();
  shooter().unreplicated.rewind_limit = Duration{200'000};
  send("Rifle", hit_on(target), server_.now() - Duration{200'000});
  EXPECT_EQ(verdict(), TargetDataResult::kValid);
  send("Rifle", hit_on(target), server_.now() - Duration{200'001});
  EXPECT_EQ(verdict(), TargetDataResult::kTooOld);
}

TEST_F(Claims, AViewFromTheFutureDoesNotOutlastAWindUp) {
  send("Slow", hit_on(line_up()), kNever);
  for (int tick = 0; tick < kRate; ++tick) run_tick(server_);
  EXPECT_EQ(verdict(), TargetDataResult::kTooOld);
}

TEST_F(Claims, TheCacheIsBoundedAndEmptiesWithItsActivation) {
  send("Slow", {.kind = TargetDataKind::kHits}, server_.now());
  Command more = activation_of("Slow");
  more.kind = Command::Kind::kTargetData;
  more.data.kind = TargetDataKind::kHits;
  for (int piece = 0; piece < 100; ++piece) {
    handle_command(server_, shooter(), more, server_.state.tick, server_.now());
  }
  EXPECT_EQ(shooter().asc.claims.size(), kMaxCachedClaimsPerActor);
  for (int tick = 0; tick < kRate; ++tick) run_tick(server_);
  EXPECT_THAT(shooter().asc.claims, testing::IsEmpty());
}

TEST_F(Claims, AClientThatAsksTheServerToAimNeedSendNothing) {
  line_up();
  shooter().server_aims = true;
  send("Rifle", {}, server_.now());
  EXPECT_EQ(verdict(), TargetDataResult::kValid);
  EXPECT_THAT(shooter().asc.activations, testing::IsEmpty());
}

TEST_F(Claims, ARefusalIsReportedBesideTheServersOwnResult) {
  const ActorId in_front = line_up();
  const ActorId behind = server_.state.actors[2].id;
  send("Rifle", hit_on(behind), server_.now());
  ASSERT_EQ(server_.refused_claims.size(), 1);
  const RefusedClaim& refused = server_.refused_claims.front();
  EXPECT_EQ(refused.result, TargetDataResult::kMissed);
  EXPECT_EQ(refused.claim.data.hits.at(0).actor, behind);
  EXPECT_EQ(refused.server_data.hits.at(0).actor, in_front);
}

TEST_F(Claims, ALocationMayNameTheSocketOfAnActorThatIsAimedAt) {
  TargetData claim{.kind = TargetDataKind::kLocation, .location_actor = line_up()};
  claim.location_socket = game_->find_name("Crown");
  send("Mortar", claim, server_.now());
  EXPECT_EQ(verdict(), TargetDataResult::kValid);

  claim.location_socket = {};
  shooter().aim.yaw = 90;
  send("Mortar", claim, server_.now());
  EXPECT_EQ(verdict(), TargetDataResult::kMissed);
}

}  // namespace
}  // namespace gasworks::sim
