// Real clients run about a level. What each screen could show is held against what it was sent.
#include <array>
#include <deque>
#include <iostream>
#include <map>

#include "client/cpp/client.h"
#include "sim/state/match_state.h"
#include "tests/support/match/local_match.h"
#include "tests/system/world/grounds.h"
#include "wire/entity_id.h"

namespace gasworks::test {
namespace {

using namespace std::chrono_literals;

constexpr int kRunners = 12;

sim::Vec3 place_of(const client::Entity& entity) {
  return {entity.position.x, entity.position.y, entity.position.z};
}

// Points all over the capsule's outline, a little inside it.
bool shows_any_part(const sim::LevelGeometry& level, sim::Vec3 eyes, sim::Vec3 center) {
  const sim::Vec3 aside = sim::right_of(sim::aim_along(center - eyes)) * 33.0F;
  for (const float height : {54.0F, 0.0F, -54.0F}) {
    for (const float side : {0.0F, -1.0F, 1.0F}) {
      if (level.line_of_sight(eyes, center + aside * side + sim::Vec3{0, 0, height})) return true;
    }
  }
  return level.line_of_sight(eyes, center + sim::Vec3{0, 0, 87});
}

struct Runner {
  std::optional<client::Client> client;
  sim::Vec3 goal{};
  client::Duration next_decision{};
  bool rests = false;
  std::map<client::EntityId, bool> could_see;
};

struct Tally {
  int peeks = 0;
  int pop_ins = 0;
  int hidden = 0;
  int withheld = 0;
};

class Ramble {
 public:
  Ramble(const Grounds& grounds, client::Duration latency)
      : grounds_(grounds),
        dice_(static_cast<std::uint32_t>(latency.count())),
        places_(grounds.connected_places(dice_, 200)),
        host_(grounds.write_pack(rules())) {
    for (Runner& runner : runners_) {
      runner.client.emplace(host_.connect(),
                            client::Options{.network = {latency, latency > 0ms ? 20ms : 0ms},
                                            .clock = host_.clock()});
    }
  }

  Tally until(int peeks) {
    const client::Duration start = host_.now();
    for (int step = 0; tally_.peeks < peeks && host_.now() - start < 2h; ++step) {
      host_.step();
      record_truth();
      if (step % 12 != 0) continue;
      for (Runner& runner : runners_) {
        runner.client->update();
        if (runner.client->status() != client::Status::kPlaying) continue;
        steer(runner);
        if (host_.now() - start > 3s) look(runner);
      }
    }
    return tally_;
  }

 private:
  struct Truth {
    sim::Vec3 position;
    std::uint32_t teleports;
  };

  std::string rules() const {
    std::ostringstream text;
    text << "    spawns:\n";
    for (int i = 0; i < kRunners; ++i) {
      text << "      - {at: [" << places_.at(i).x << ", " << places_[i].y << ", "
           << places_[i].z + 100 << "]}\n";
    }
    text << "abilities: {Jump: {run: [jump]}}\npawns: {Runner: {abilities: [Jump]}}\nmatch: "
            "{max_players: "
         << kRunners << "}\n";
    return text.str();
  }

  void record_truth() {
    const sim::MatchState& state = host_.match().state();
    if (truth_.contains(state.tick)) return;
    for (const sim::Actor& actor : state.actors) {
      truth_[state.tick][wire::entity_of(actor.id)] = {actor.body.position, actor.world.teleports};
    }
    truth_.erase(state.tick - 60);
  }

  // From place to place round every corner on the way, with stops, turns and jumps.
  void steer(Runner& runner) {
    const sim::Vec3 feet = place_of(runner.client->state().self) - sim::Vec3{0, 0, 88};
    if (host_.now() >= runner.next_decision || glm::distance(feet, runner.goal) < 100) {
      runner.goal = places_[static_cast<std::size_t>(
          dice_.between(0, static_cast<float>(places_.size() - 1)))];
      runner.rests = dice_.one_in(5);
      runner.next_decision = host_.now() + sim::from_seconds(runner.rests ? dice_.between(0.2F, 1)
                                                                          : dice_.between(0.3F, 6));
    }
    if (dice_.one_in(200)) runner.client->activate("Jump");
    if (!dice_.one_in(3)) return;
    const sim::Way way = grounds_.mesh().find_way(feet, runner.goal);
    const auto ahead = std::ranges::find_if(
        way.corners, [&](sim::Vec3 corner) { return glm::length(sim::Vec2(corner - feet)) > 30; });
    const sim::Vec2 move = runner.rests || ahead == way.corners.end()
                               ? sim::Vec2{}
                               : glm::normalize(sim::Vec2(*ahead - feet));
    runner.client->set_move(move.x, move.y);
  }

  void look(Runner& runner) {
    const client::State& state = runner.client->state();
    const double ticks = sim::to_seconds(state.view_time) * 30;
    const auto tick = static_cast<sim::Tick>(ticks);
    if (!truth_.contains(tick - 30) || !truth_.contains(tick + 1)) return;
    const std::uint32_t own_teleports = truth_.rbegin()->second.at(state.self.id).teleports;
    if (truth_[tick - 30].at(state.self.id).teleports != own_teleports)
      return runner.could_see.clear();
    for (const auto& [entity, earlier] : truth_[tick]) {
      const Truth& later = truth_[tick + 1].at(entity);
      if (entity == state.self.id || later.teleports != earlier.teleports) continue;
      const sim::Vec3 center =
          glm::mix(earlier.position, later.position, static_cast<float>(ticks - tick));
      const bool can_see =
          shows_any_part(grounds_.geometry(), place_of(state.self) + sim::Vec3{0, 0, 64}, center);
      const bool has_data = find_entity(state, entity) != nullptr;
      const bool could_see =
          std::exchange(runner.could_see.try_emplace(entity, can_see).first->second, can_see);
      tally_.peeks += can_see && !could_see ? 1 : 0;
      tally_.pop_ins += can_see && !could_see && !has_data ? 1 : 0;
      tally_.hidden += can_see ? 0 : 1;
      tally_.withheld += can_see || has_data ? 0 : 1;
    }
  }

  const Grounds& grounds_;
  sim::Dice dice_;
  std::vector<sim::Vec3> places_;
  LocalMatch host_;
  std::array<Runner, kRunners> runners_;
  std::map<sim::Tick, std::map<client::EntityId, Truth>> truth_;
  Tally tally_;
};

class Peeks : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(, Peeks, testing::Values("arena", "dungeon.obj"));

// GASWORKS_TEST_PEEKS=10000 is the full run.
TEST_P(Peeks, NobodyIsVisibleBeforeItsDataHasCome) {
  if (!Grounds::exists(GetParam())) GTEST_SKIP() << "GASWORKS_SHARED_DIR is not set";
  const Grounds grounds(GetParam());
  const int each = count_from_environment("GASWORKS_TEST_PEEKS", 2000) / 4;
  for (const client::Duration latency : {0ms, 50ms, 150ms, 250ms}) {
    const Tally tally = Ramble(grounds, latency).until(each);
    std::cout << latency.count() / 1000 << " ms: " << tally.pop_ins << " of " << tally.peeks
              << " peeks came too late; " << 100.0 * tally.withheld / tally.hidden
              << "% of the hidden were withheld\n";
    EXPECT_GE(tally.peeks, each);
    EXPECT_EQ(tally.pop_ins, 0);
    // Or sending everybody would pass.
    EXPECT_GT(tally.withheld, tally.hidden / 10);
  }
}

}  // namespace
}  // namespace gasworks::test
