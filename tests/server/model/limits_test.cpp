// The named limits, and their table in the docs.
#include "server/model/limits.h"

#include <gmock/gmock.h>

#include <fstream>
#include <iterator>
#include <stdexcept>

#include "content/content_limits.h"
#include "net/server/grpc/grpc_service.h"
#include "server/gateway/token.h"
#include "server/lobby/lobby.h"
#include "server/store/options.h"
#include "sim/core/limits.h"
#include "sim/geometry/level_shape.h"

namespace gasworks::ops {
namespace {

std::string security_page() {
  std::ifstream file("docs/operations/security.md");
  return {std::istreambuf_iterator<char>(file), {}};
}

// Whatever a pack may hold, a profile can store.
static_assert(content::ContentLimits::kPawnAttributes <= store::kMaxAttributes);
static_assert(content::ContentLimits::kItemAttributes <= store::kMaxItemAttributes);
static_assert(sim::kMaxInventorySlots <= store::kMaxSlots &&
              sim::kMaxAbilityLevel <= store::kMaxLevel);

TEST(Limits, TheDocsGiveTheFixedLimits) {
  using content::ContentLimits;
  const std::string page = security_page();
  for (const auto& [name, value] :
       {std::pair<std::string, std::size_t>{"Bytes in a token", gateway::kMaxTokenBytes},
        {"Streams on a gRPC connection", net::kMaxStreamsPerConnection},
        {"Of those, streams that are not a player's yet", net::kMaxStrangeStreams},
        {"Bytes that those may hold, beyond one message", net::kMaxStrangeBytes},
        {"Bytes in a gRPC call's headers", net::kMaxCallHeaderBytes},
        {"Bytes in a player's id", store::kMaxPlayerIdBytes},
        {"Targets in a claim", sim::kMaxTargets},
        {"Pieces of target data cached for an actor", sim::kMaxCachedClaimsPerActor},
        {"Players in a match", lobby::kMaxPlayersPerMatch},
        {"Actors in a match", sim::kMaxActors},
        {"Active effects on an actor", sim::kMaxEffectsPerActor},
        {"Active effects in a match", sim::kMaxEffectsPerMatch},
        {"Depth of a chain of reactions", sim::kMaxReactionDepth},
        {"Shortest period, in µs", sim::kShortestPeriod.count()},
        {"Bytes of YAML in a pack", ContentLimits::kPackYamlBytes},
        {"Bytes in a pack, with meshes", ContentLimits::kPackBytes},
        {"Depth of YAML", ContentLimits::kYamlNesting},
        {"YAML nodes, with aliases expanded", ContentLimits::kYamlNodes},
        {"Depth of a formula", ContentLimits::kFormulaNesting},
        {"Bytes in a stored name", store::kMaxNameBytes},
        {"A stored level", store::kMaxLevel},
        {"Grants in a profile", store::kMaxGrants},
        {"Requests that wait for the database", store::StoreOptions{}.max_queued},
        {"Profiles that a server holds", store::StoreOptions{}.max_leases},
        {"Triangles in a pack", ContentLimits::kPackTriangles},
        {"Entries copied out of sets", ContentLimits::kCopies},
        {"Operations to load a pack", ContentLimits::kWork},
        {"Triangles in a level", sim::kMaxLevelTriangles}}) {
    const std::string row = "| " + name + " | " + std::to_string(value) + " |";
    EXPECT_NE(page.find(row), std::string::npos) << row;
  }
}

TEST(Limits, TheDocsGiveEveryLimitWithItsDefault) {
  const std::string page = security_page();
  for (const LimitValue& limit : list_limits({})) {
    const std::string row =
        "| `" + std::string(limit.name) + "` | " + std::to_string(limit.value) + " |";
    EXPECT_NE(page.find(row), std::string::npos) << row;
  }
}

TEST(Limits, ALimitIsSetByName) {
  Limits limits;
  set_limit(limits, "idle_ms=250");
  set_limit(limits, "interest_radius_cm=0");
  EXPECT_EQ(limits.idle.count(), 250);
  EXPECT_EQ(limits.match.interest_radius_cm, 0);
}

TEST(Limits, WhatIsNotALimitOrAValueIsRefused) {
  Limits limits;
  for (const char* bad :
       {"", "idle=1", "matches", "matches=", "matches=0", "matches=-1", "matches=1.5",
        "matches=99999999999999999999", "message_bytes=1", "rewind_slack_ms=1"}) {
    EXPECT_THROW(set_limit(limits, bad), std::invalid_argument) << bad;
  }
}

TEST(Limits, AReplayHoldsTheseAndEachComesBackToItsOwnField) {
  match::Limits limits;
  std::size_t next = 0;
  for (const LimitValue& limit : list_recorded_limits({}))
    restore_limit(limits, {limit.name, ++next});
  restore_limit(limits, {"save_interval_ms", 1});

  std::string listed;
  for (const LimitValue& limit : list_recorded_limits(limits)) {
    listed += std::string(limit.name) + '=' + std::to_string(limit.value) + ' ';
  }
  EXPECT_EQ(listed,
            "tick_work_ms=1 display_name_bytes=2 commands_per_tick=3 queued_commands=4 "
            "input_lead_ms=5 input_repeat_ms=6 interpolation_delay_ms=7 rewind_slack_ms=8 "
            "unacknowledged_ms=9 stall_ms=10 queued_events=11 reconnect_grace_ms=12 "
            "stay_after_return_ms=13 interest_radius_cm=14 sight_lead_ms=15 spectators=16 "
            "spectator_delay_ms=17 send_rate=18 ");
  EXPECT_EQ(limits.save_interval, match::Limits{}.save_interval);
}

}  // namespace
}  // namespace gasworks::ops
