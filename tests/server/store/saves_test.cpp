// What a save keeps, including what today's pack does not know.
#include <cmath>

#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

class Saves : public StoreTest {
 protected:
  // Joins, saves and leaves. Returns what the join loaded.
  PlayerState visit(PlayerState changes, JoinRequest request = {"ann"}) {
    if (request.pawn.empty()) request.pawn = "Knight";
    const Joined joined = join(store_, std::move(request));
    save(store_, joined.lease, std::move(changes));
    store_.release(joined.lease);
    return joined.profile.state;
  }

  static PlayerState holding(std::vector<Item> items) {
    return {.inventory = {{std::move(items)}}};
  }

  Store store_{options_};
};

TEST_F(Saves, TheWholeStateComesBackExactly) {
  const PlayerState state{.attributes = {{"Gold", 0.1 + 0.2}, {"Huge", 1.5e300}, {"Tiny", -5e-324}},
                          .cooldowns = {{"Daily", wall_time_now() + std::chrono::hours{24}, 3}},
                          .inventory = Inventory{{{0, "Rifle", {{"Clip", 17}}}, {2, "Sword"}}, 2}};
  EXPECT_EQ(visit(state), PlayerState{});
  EXPECT_EQ(visit({}), state);
}

TEST_F(Saves, ASaveTouchesOnlyWhatItNamesAndEndedCooldownsGo) {
  const WallTime tomorrow = wall_time_now() + std::chrono::hours{24};
  visit({{{"Gold", 1}, {"Retired", 7}}, {{"Daily", tomorrow}, {"Forgotten", tomorrow}}});
  visit({{{"GOLD", 2}}, {{"Daily", WallTime{}}}});
  EXPECT_EQ(visit({}), (PlayerState{{{"GOLD", 2}, {"Retired", 7}}, {{"Forgotten", tomorrow}}}));
}

TEST_F(Saves, AnUnknownItemWaitsAsideAndReturnsWithItsPack) {
  visit(holding({{0, "Rifle"}, {1, "Relic", {{"Charge", 3}}}}));
  const JoinRequest older_pack{"ann", [](std::string_view item) { return item != "Relic"; }};
  EXPECT_EQ(visit(holding({{0, "Rifle"}, {1, "Sword"}}), older_pack), holding({{0, "Rifle"}}));
  EXPECT_EQ(visit({}), holding({{0, "Rifle"}, {1, "Sword"}, {2, "Relic", {{"Charge", 3}}}}));
}

TEST_F(Saves, AnItemWithNoSlotLeftWaitsAside) {
  const PlayerState both = holding({{0, "Rifle"}, {5, "Sword"}});
  visit(both);
  EXPECT_EQ(visit(holding({{0, "Rifle"}}), {.player = "ann", .slots = 1}), holding({{0, "Rifle"}}));
  EXPECT_EQ(visit({}), both);
}

TEST_F(Saves, AnUnknownAttributeFollowsItsItem) {
  visit(holding({{0, "Rifle", {{"Clip", 30}, {"Wear", 1}}}, {1, "Rifle", {{"Wear", 2}}}}));
  visit(holding({{3, "Rifle", {{"Clip", 4}}}, {1, "Rifle"}}));
  EXPECT_EQ(visit({}),
            holding({{1, "Rifle", {{"Wear", 2}}}, {3, "Rifle", {{"Clip", 4}, {"Wear", 1}}}}));
}

TEST_F(Saves, EachPawnHasItsOwnInventoryAndAllShareTheAttributes) {
  const JoinRequest archer{.player = "ann", .pawn = "Archer"};
  PlayerState knights = holding({{0, "Sword"}});
  knights.attributes = {{"Gold", 5}};
  visit(knights);
  EXPECT_EQ(visit(holding({{0, "Bow"}}), archer), with_gold(5));
  EXPECT_EQ(visit(holding({{0, "Axe"}}), {.player = "ann", .pawn = "KNIGHT"}), knights);
  EXPECT_EQ(visit({}, archer).inventory, holding({{0, "Bow"}}).inventory);
  EXPECT_EQ(visit({}).inventory, holding({{0, "Axe"}}).inventory);
}

TEST_F(Saves, AMatchThatStoresNoInventoryNeitherSeesNorChangesOne) {
  visit(holding({{0, "Sword"}}));
  const Joined joined = join(store_, {"ann"});
  EXPECT_EQ(joined.profile.state, PlayerState{});
  save(store_, joined.lease, {.attributes = {{"Gold", 1}}, .inventory = Inventory{}});
  store_.release(joined.lease);
  EXPECT_EQ(visit({}).inventory, holding({{0, "Sword"}}).inventory);
}

TEST_F(Saves, ABadEntrySpoilsNothingElse) {
  visit({.attributes = {{"Broken", std::nan("")}, {"\xff", 1}, {"Gold", 5}},
         .inventory = Inventory{{{-1, "Rifle"}}}});
  EXPECT_EQ(visit({}), with_gold(5));
}

TEST_F(Saves, APlayerWhoStaysIsSavedToo) {
  save(store_, join(store_, {"ann"}).lease, with_gold(5));
  EXPECT_TRUE(eventually([&] { return stored(store_, "ann").state == with_gold(5); }));
}

TEST_F(Saves, ManySavesOfManyPlayersShareAFewStatements) {
  std::atomic<int> statements = 0;
  StoreOptions options = options_;
  options.save_interval = std::chrono::hours{1};
  options.on_latency = [&](std::string_view operation, auto, bool) {
    if (operation == "save") ++statements;
  };
  Store store(options);
  for (int player = 0; player < 50; ++player) {
    const Lease lease = join(store, {std::to_string(player)}).lease;
    for (int gold = 1; gold <= 20; ++gold) save(store, lease, with_gold(gold));
  }
  EXPECT_TRUE(store.close());
  EXPECT_EQ(statements, 1);
  EXPECT_EQ(run_sql(options.url, "SELECT sum((attributes->'Gold')::int) FROM gasworks.players"),
            "1000");
}

}  // namespace
}  // namespace gasworks::store
