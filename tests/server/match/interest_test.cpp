// What each viewer of a changing crowd is told is what looking at every entity and cue would give.
#include "server/match/replication/interest.h"

#include <gtest/gtest.h>

#include <random>
#include <set>
#include <vector>

#include "server/match/replication/cue_log.h"
#include "server/match/replication/scoreboard.h"
#include "wire/entity_id.h"
#include "wire/world_view.h"

namespace gasworks::match {
namespace {

constexpr float kSightCm = 1500;
constexpr sim::Tick kCueAge = 5;

// Actors that wander, change, go and come back as others, and have cues played on them.
struct WanderingCrowd {
  struct Member {
    sim::ActorId id;
    wire::Pose pose;
    wire::PublicState state;
    bool exists = true;
  };
  struct Cue {
    sim::Tick tick = 0;
    std::uint32_t entity = 0;
  };

  int below(int limit) { return static_cast<int>(random() % limit); }

  void tick(std::size_t viewers) {
    ++now;
    replicas.begin_tick(now, {});
    for (Member& member : members) {
      if (member.id.slot >= viewers && below(40) == 0) {
        member.exists = !member.exists;
        ++member.id.generation;
      }
      if (below(4) > 0) {
        member.pose =
            wire::advance(member.pose, {below(201) - 100, below(201) - 100, 0, below(50)});
      }
      if (below(10) == 0) member.state.attributes.assign(1, {0, static_cast<float>(below(100))});
      if (member.exists) replicas.publish(member.id, {}, member.pose, member.state);
    }
    replicas.end_tick();
    // Now fewer cues than a viewer sees entities, and now more.
    for (int count = below(now % 2 == 0 ? 6 : 80); count > 0; --count) {
      const Member& on = members[below(static_cast<int>(members.size()))];
      log.add(now, {.actor = on.id, .cue = {0}, .magnitude = static_cast<float>(cues.size())},
              false);
      cues.push_back({now, wire::entity_of(on.id)});
    }
    log.publish(now, replicas);
  }

  std::mt19937 random{1};
  sim::Tick now = 0;
  std::vector<Member> members;
  std::vector<Cue> cues;
  Replicas replicas;
  CueLog log{kCueAge};
  SlotSet seen;
};

struct CrowdViewer {
  msg::Update next_update(WanderingCrowd& crowd, const Viewpoint& viewpoint) {
    std::string bytes;
    const wire::ProtoWriter out(bytes);
    std::vector<Mention> mentions;
    interest.choose(crowd.replicas, viewpoint, crowd.seen);
    interest.write_removals(out, deliveries);
    interest.list_changes(crowd.replicas, deliveries, 1,
                          viewpoint.predicted ? Replicas::Form::kMove : Replicas::Form::kChange,
                          mentions);
    write_mentions(out, crowd.replicas, mentions, msg::Update::kMovesFieldNumber);
    interest.mark_sent(crowd.now, {});
    deliveries.add(crowd.now, true);
    crowd.log.write(out, written, crowd.replicas, {interest, crowd.seen, viewpoint.predicted});
    msg::Update update;
    EXPECT_TRUE(update.ParseFromString(bytes));
    update.set_tick(crowd.now);
    return update;
  }

  void expect_entities_of_a_scan(const WanderingCrowd& crowd, const Viewpoint& viewpoint) {
    std::set<std::uint32_t> scanned;
    for (const WanderingCrowd::Member& member : crowd.members) {
      const std::uint32_t id = wire::entity_of(member.id);
      const sim::Vec2 offset = sim::Vec2(member.pose.position()) - viewpoint.position;
      const float reach = kSightCm * (known.contains(id) ? 1.1F : 1);
      if (!member.exists || member.id == viewpoint.predicted) continue;
      if (glm::dot(offset, offset) > reach * reach) continue;
      scanned.insert(id);
      ASSERT_TRUE(view.entities.contains(id));
      ASSERT_EQ(view.entities[id].pose, member.pose);
      for (const auto [attribute, value] : member.state.attributes) {
        ASSERT_EQ(view.entities[id].attributes[attribute], value);
      }
    }
    ASSERT_EQ(view.entities.size(), scanned.size());
    known = scanned;
  }

  void expect_cues_of_a_scan(const WanderingCrowd& crowd, const msg::Update& update,
                             std::uint32_t own) const {
    std::vector<float> scanned;
    for (std::size_t i = 0; i < crowd.cues.size(); ++i) {
      const auto [tick, entity] = crowd.cues[i];
      if (tick <= written || crowd.now - tick > kCueAge) continue;
      if (entity == own || known.contains(entity)) scanned.push_back(static_cast<float>(i));
    }
    std::vector<float> sent;
    for (const msg::Cue& cue : update.cues()) sent.push_back(cue.magnitude());
    ASSERT_EQ(sent, scanned);
  }

  Interest interest;
  Deliveries deliveries;
  sim::Tick written = 0;
  sim::Tick stalled_until = 0;
  wire::WorldView view;
  std::set<std::uint32_t> known;
};

TEST(Interest, EachViewerIsToldWhatAScanWouldTellIt) {
  msg::Content content;
  content.add_tags("");
  content.add_attributes("");
  content.add_pawns();
  WanderingCrowd crowd;
  for (std::uint16_t slot = 0; slot < 200; ++slot) {
    crowd.members.push_back({{slot, 1}, {crowd.below(8000), crowd.below(8000)}});
  }
  std::vector<CrowdViewer> viewers(6);
  int moves = 0;
  int cues = 0;
  int removals = 0;
  while (crowd.now < 200) {
    crowd.tick(viewers.size());
    for (std::size_t i = 0; i < viewers.size(); ++i) {
      SCOPED_TRACE(testing::Message() << "tick " << crowd.now << ", viewer " << i);
      CrowdViewer& viewer = viewers[i];
      if (crowd.below(30) == 0) viewer.stalled_until = crowd.now + crowd.below(10);
      if (crowd.now < viewer.stalled_until) continue;
      const WanderingCrowd::Member& own = crowd.members[i];
      const Viewpoint viewpoint{sim::Vec2(own.pose.position()), kSightCm,
                                i % 2 == 0 ? own.id : sim::ActorId{}};
      const msg::Update update = viewer.next_update(crowd, viewpoint);
      ASSERT_EQ(wire::apply_update(viewer.view, update, content), std::nullopt);
      ASSERT_NO_FATAL_FAILURE(viewer.expect_entities_of_a_scan(crowd, viewpoint));
      ASSERT_NO_FATAL_FAILURE(viewer.expect_cues_of_a_scan(crowd, update, wire::entity_of(own.id)));
      ASSERT_TRUE(viewpoint.predicted || update.moves().empty());
      viewer.written = crowd.now;
      moves += update.moves_size();
      cues += update.cues_size();
      removals += update.removed_entities_size();
    }
  }
  EXPECT_GT(std::min({moves, cues, removals}), 200);
}

TEST(Scoreboard, APlayerWhoLeftIsNotSentToOneWhoFellBehind) {
  Scoreboard board;
  const auto players_since = [&](Scoreboard::Revision since) {
    std::string bytes;
    board.write(wire::ProtoWriter(bytes), since);
    msg::Update update;
    update.ParseFromString(bytes);
    return update.players_size();
  };
  board.set_player({.entity = 1}, "Ada");
  const Scoreboard::Revision with_one = board.revision();
  board.set_player({.entity = 3}, "Bo");
  EXPECT_EQ(players_since(with_one), 1);
  EXPECT_EQ(players_since(0), 2);
  board.remove_player(3);
  EXPECT_EQ(players_since(0), 1);
}

}  // namespace
}  // namespace gasworks::match
