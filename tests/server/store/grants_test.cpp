// Grants, idempotency keys and the audit trail.
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

using Grants = StoreTest;

TEST_F(Grants, ANewPlayerKeepsAGrantWithItsLevelAndInput) {
  {
    Store first(options_);
    EXPECT_THAT(stored(first, "ann").grants.grants, IsEmpty());
    EXPECT_EQ(change(first, {"ann", granting("Blink", 3, "Input.Blink")}), (GrantReceipt{true, 1}));
  }
  Store second(options_);
  EXPECT_THAT(join(second, {"ann"}).profile.grants.grants,
              ElementsAre(Grant{"Blink", 3, "Input.Blink"}));
}

TEST_F(Grants, NamesMatchInAnyCaseAndOnlyARealChangeRaisesTheVersion) {
  Store store(options_);
  change(store, {"ann", granting("Blink")});
  EXPECT_EQ(change(store, {"ann", granting("BLINK")}), (GrantReceipt{false, 1}));
  EXPECT_EQ(change(store, {"ann", granting("blink", 2)}), (GrantReceipt{true, 2}));
  EXPECT_THAT(stored(store, "ann").grants.grants, ElementsAre(Grant{"Blink", 2}));
  EXPECT_EQ(change(store, {"ann", revoking("bLINK")}), (GrantReceipt{true, 3}));
  EXPECT_EQ(change(store, {"ann", revoking("Blink")}), (GrantReceipt{false, 3}));
}

TEST_F(Grants, ARetryGetsTheFirstAnswerAndDoesNotUndoALaterRevoke) {
  Store store(options_);
  const GrantRequest purchase{"ann", granting("Blink"), "shop", "order-1"};
  const GrantReceipt first = change(store, purchase);
  change(store, {"ann", revoking("Blink")});
  EXPECT_EQ(change(store, purchase), first);
  EXPECT_THAT(stored(store, "ann").grants.grants, IsEmpty());
  EXPECT_EQ(
      ask(store, &Store::change_grant, {"bob", granting("Blink"), "", "order-1"}).error().code,
      ErrorCode::kKeyReused);
}

TEST_F(Grants, TheSameKeyOnTwoServersAtOnceIsAppliedOnce) {
  Store a(options_);
  Store b(options_);
  for (int level = 1; level <= 30; ++level) {
    const GrantRequest request{"ann", granting("Blink", level), "", std::to_string(level)};
    std::future<Result<GrantAnswer>> from_a;
    a.change_grant(request, reply_to(from_a));
    EXPECT_EQ(change(b, request), (GrantReceipt{true, level}));
    EXPECT_EQ(value_of(from_a.get()).receipt, (GrantReceipt{true, level}));
  }
}

TEST_F(Grants, OnlyOldKeysExpire) {
  {
    Store store(options_);
    change(store, {"ann", granting("A"), "", "old"});
    change(store, {"ann", granting("B"), "", "new"});
  }
  run_sql(options_.url, "UPDATE gasworks.idempotency_keys SET at = '2000-01-01' WHERE key = 'old'");
  const Store store(options_);
  EXPECT_TRUE(eventually([&] {
    return run_sql(options_.url, "SELECT array_agg(key) FROM gasworks.idempotency_keys") == "{new}";
  }));
}

TEST_F(Grants, AGrantOnOneServerReachesTheOneThatHoldsThePlayer) {
  Store game(options_);
  Store shop(options_);
  join(game, holder_.request("ann"));
  change(shop, {"ann", granting("Blink")});
  ASSERT_TRUE(eventually([&] { return holder_.latest().version == 1; }));
  EXPECT_THAT(holder_.latest().grants, ElementsAre(Grant{"Blink"}));
}

TEST_F(Grants, PlayCanGrantForGoodButGivesWayToAnAdminItHadNotSeen) {
  Store store(options_);
  const Lease lease = join(store, holder_.request("ann")).lease;
  change(store, {"ann", granting("Blink", 9)});
  record(store, lease, {1, granting("Blink", 2)});
  record(store, lease, {2, granting("Dash")});
  ASSERT_TRUE(eventually([&] { return holder_.latest().recorded == 2; }));
  EXPECT_THAT(holder_.latest().grants, ElementsAre(Grant{"Blink", 9}, Grant{"Dash"}));

  record(store, lease, {3, granting("Blink", 10), holder_.latest().version});
  EXPECT_TRUE(eventually([&] { return holder_.latest().grants.at(0).level == 10; }));
}

TEST_F(Grants, LevellingInPlayKeepsAnInputThatTheMatchDidNotKnow) {
  Store store(options_);
  change(store, {"ann", granting("Blink", 1, "Input.Retired")});
  record(store, join(store, holder_.request("ann")).lease, {1, granting("Blink", 2), 1});
  ASSERT_TRUE(eventually([&] { return holder_.latest().recorded == 1; }));
  EXPECT_THAT(holder_.latest().grants, ElementsAre(Grant{"Blink", 2, "Input.Retired"}));
}

TEST_F(Grants, PlayNeverLowersALevel) {
  Store store(options_);
  change(store, {"ann", granting("Blink", 5)});
  record(store, join(store, holder_.request("ann")).lease, {1, granting("Blink", 1), 1});
  ASSERT_TRUE(eventually([&] { return holder_.latest().recorded == 1; }));
  EXPECT_THAT(holder_.latest().grants, ElementsAre(Grant{"Blink", 5}));
}

TEST_F(Grants, TheAuditTrailSaysWhoDidWhatAPageAtATime) {
  Store store(options_);
  change(store, {"ann", granting("Blink", 2), "shop"});
  change(store, {"bob", granting("Dash"), "quest"});
  change(store, {"ann", granting("Blink", 2), "shop"});
  change(store, {"ann", revoking("Blink"), "support"});

  const AuditPage newest = value_of(ask(store, &Store::audit, {.player = "ann", .limit = 2}));
  ASSERT_EQ(newest.entries.size(), 2U);
  EXPECT_EQ(newest.entries[0].author, "support");
  EXPECT_EQ(newest.entries[0].change.action, GrantAction::kRevoke);
  EXPECT_FALSE(newest.entries[1].changed);
  const AuditPage oldest = value_of(ask(store, &Store::audit, {"ann", newest.next, 1}));
  ASSERT_EQ(oldest.entries.size(), 1U);
  EXPECT_EQ(oldest.entries[0].change.grant, (Grant{"Blink", 2}));
  EXPECT_EQ(oldest.next, 0);
  EXPECT_EQ(value_of(ask(store, &Store::audit, {})).entries.size(), 4U);
}

TEST_F(Grants, TextStaysText) {
  Store store(options_);
  const std::string odd = "'\"\\ $1; -- {\n}\u00e9\U0001F525";
  join(store, holder_.request(odd));
  change(store, {odd, granting(odd, 1, odd), odd, odd});
  ASSERT_TRUE(eventually([&] { return holder_.latest().version == 1; }));
  EXPECT_THAT(holder_.latest().grants, ElementsAre(Grant{odd, 1, odd}));
}

TEST_F(Grants, WhatBreaksALimitIsRefusedWithItsCause) {
  Store store(options_);
  const auto refusal = [&](GrantRequest request) {
    return ask(store, &Store::change_grant, std::move(request)).error().message;
  };
  EXPECT_EQ(refusal({"", granting("A")}), "the player's id is empty");
  EXPECT_THAT(refusal({std::string(129, 'x'), granting("A")}), HasSubstr("128 bytes"));
  EXPECT_THAT(refusal({"ann", granting("\xff")}), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal({std::string("a\0b", 3), granting("A")}), HasSubstr("NUL"));
  EXPECT_THAT(refusal({"ann", granting("A", 0)}), HasSubstr("level"));

  change(store, {"ann", granting("A")});
  run_sql(options_.url,
          "INSERT INTO gasworks.grants (player, ability, level, input)"
          " SELECT 'ann', n, 1, '' FROM generate_series(2, 1024) AS n");
  EXPECT_THAT(refusal({"ann", granting("B"), "", "key"}), HasSubstr("1024 abilities"));
  EXPECT_TRUE(change(store, {"ann", granting("A", 2)}).changed);
  change(store, {"ann", revoking("A")});
  EXPECT_TRUE(change(store, {"ann", granting("B"), "", "key"}).changed);
}

}  // namespace
}  // namespace gasworks::store
