// One profile, seen by packs from before and after a rename.
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

Renames renaming(Renames::History history) { return Renames({std::move(history)}); }

class Renamed : public StoreTest {
 protected:
  using Pack = std::shared_ptr<const Redirects>;

  // Joins, saves and leaves. Returns what the join loaded.
  Profile visit(const Pack& pack, PlayerState changes = {}) {
    const Joined joined = join(
        store_, {.player = "ann", .redirects = pack, .pawn = pack->pawns.current_name("Knight")});
    save(store_, joined.lease, std::move(changes));
    store_.release(joined.lease);
    return joined.profile;
  }

  GrantReceipt admin(const Pack& pack, const GrantChange& grant, const std::string& key = "") {
    return change(store_, {"ann", grant, "", key, pack});
  }

  PlayerState owning(double gold, const char* purse, const char* rest, const char* axe,
                     const char* edge) const {
    return {{{purse, gold}}, {{rest, tomorrow_}}, Inventory{{{0, axe, {{edge, gold}}}}}};
  }
  PlayerState old_state(double gold) const {
    return owning(gold, "Gold", "Rest", "Axe", "item.Edge");
  }
  PlayerState new_state(double gold) const {
    return owning(gold, "Coins", "Sleep", "Hatchet", "item.Keen");
  }

  const WallTime tomorrow_ = wall_time_now() + std::chrono::hours{24};
  const Pack old_ = std::make_shared<const Redirects>();
  const Pack new_ = std::make_shared<const Redirects>(Redirects{
      .abilities = renaming({"Blink", "Warp", "Teleport"}),
      .attributes =
          Renames({Renames::History{"Gold", "Coins"}, Renames::History{"item.Edge", "item.Keen"}}),
      .effects = renaming({"Rest", "Sleep"}),
      .items = renaming({"Axe", "Hatchet"}),
      .pawns = renaming({"Knight", "Paladin"})});
  Store store_{options_};
};

TEST_F(Renamed, BothPacksReadAndWriteTheSameEntriesWhicheverMadeThem) {
  visit(new_, new_state(1));
  EXPECT_EQ(visit(old_, old_state(2)).state, old_state(1));
  EXPECT_EQ(visit(new_, new_state(3)).state, new_state(2));
  EXPECT_EQ(visit(old_).state, old_state(3));

  visit(new_, {.cooldowns = {{"Sleep", WallTime{}}}});
  EXPECT_THAT(visit(old_).state.cooldowns, IsEmpty());
}

TEST_F(Renamed, AGrantOrARevokeUnderAnyNameActsOnTheOneGrant) {
  EXPECT_TRUE(admin(new_, granting("teleport", 2)).changed);
  EXPECT_FALSE(admin(new_, granting("Warp", 2)).changed);
  EXPECT_FALSE(admin(old_, granting("Blink", 2)).changed);
  EXPECT_THAT(visit(old_).grants.grants, ElementsAre(Grant{"Blink", 2}));
  EXPECT_THAT(visit(new_).grants.grants, ElementsAre(Grant{"Teleport", 2}));
  EXPECT_TRUE(admin(new_, revoking("Warp")).changed);
  EXPECT_THAT(visit(old_).grants.grants, IsEmpty());
}

TEST_F(Renamed, ARetryThatReachesTheOtherPackIsStillARetry) {
  const GrantReceipt first = admin(new_, granting("Teleport"), "a");
  const GrantReceipt second = admin(old_, granting("Teleport", 2), "b");
  admin(new_, revoking("Blink"));
  EXPECT_EQ(admin(old_, granting("Teleport"), "a"), first);
  EXPECT_EQ(admin(new_, granting("Teleport", 2), "b"), second);
  EXPECT_THAT(visit(new_).grants.grants, IsEmpty());
  EXPECT_EQ(
      ask(store_, &Store::change_grant, {"ann", granting("Dash"), "", "a", new_}).error().code,
      ErrorCode::kKeyReused);
}

TEST_F(Renamed, PlayGivesWayToAnAdminWhoUsedTheOtherName) {
  admin(old_, granting("Blink"));
  const Lease lease = join(store_, holder_.request("ann")).lease;
  admin(new_, revoking("Teleport"));
  record(store_, lease, {1, granting("Blink", 2), 1});
  ASSERT_TRUE(eventually([&] { return holder_.latest().recorded == 1; }));
  EXPECT_THAT(holder_.latest().grants, IsEmpty());
}

// As after a release that renamed things and had no redirects.
TEST_F(Renamed, WhatIsStoredUnderBothNamesIsSeenOnceAndNeitherIsErased) {
  visit(old_, {.attributes = {{"Coins", 30}, {"Gold", 1000}},
               .inventory = Inventory{{{0, "Axe"}, {1, "Hatchet"}}}});
  admin(old_, granting("Blink", 4));
  admin(old_, granting("Teleport", 1));

  const Inventory hatchets{{{0, "Hatchet"}, {1, "Hatchet"}}};
  const Profile seen = visit(new_, {.attributes = {{"Coins", 31}}, .inventory = hatchets});
  EXPECT_EQ(seen.state, (PlayerState{.attributes = {{"Coins", 30}}, .inventory = hatchets}));
  EXPECT_THAT(seen.grants.grants, ElementsAre(Grant{"Teleport", 4}));
  EXPECT_EQ(visit(old_).state, (PlayerState{.attributes = {{"Coins", 31}, {"Gold", 1000}},
                                            .inventory = Inventory{{{0, "Axe"}, {1, "Hatchet"}}}}));

  admin(new_, revoking("Teleport"));
  EXPECT_THAT(visit(old_).grants.grants, IsEmpty());
}

}  // namespace
}  // namespace gasworks::store
