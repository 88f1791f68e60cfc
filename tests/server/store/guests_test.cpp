// Which profiles expire.
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

class Guests : public StoreTest {
 protected:
  std::string players_left() const {
    return run_sql(options_.url, "SELECT string_agg(id, ' ' ORDER BY id) FROM gasworks.players");
  }

  // A store looks for what has expired as it starts, before it serves any request.
  void let_a_month_pass() const {
    run_sql(options_.url,
            "UPDATE gasworks.players SET guest_seen = guest_seen - interval '30 days'");
    expire();
  }

  void expire() const {
    Store sweeper(options_);
    stored(sweeper, "nobody");
  }
};

TEST_F(Guests, OnlyOneWhomNobodyHasAskedForExpires) {
  {
    Store store(options_);
    const auto earn_and_leave = [&](
                                    JoinRequest request,
                                    const std::function<void()>& meanwhile = [] {}) {
      const Lease lease = join(store, std::move(request)).lease;
      save(store, lease, with_gold(5));
      record(store, lease, {1, granting("Dash")});
      meanwhile();
      store.release(lease);
    };
    earn_and_leave({.player = "forgotten", .guest = true});
    earn_and_leave({.player = "guest-by-name"});
    earn_and_leave({.player = "came-back", .guest = true});
    earn_and_leave({.player = "came-back"});
    earn_and_leave({.player = "gifted", .guest = true}, [&] { store.keep_guest("gifted"); });
    earn_and_leave({.player = "granted-live", .guest = true}, [&] {
      change(store, {"granted-live", granting("Blink")});
    });
    earn_and_leave({.player = "granted-later", .guest = true});
    change(store, {"granted-later", granting("Blink")});
    change(store, {"granted-first", granting("Blink")});
    earn_and_leave({.player = "granted-first", .guest = true});
  }
  const std::string kept = "gifted granted-first granted-later granted-live guest-by-name";
  expire();
  EXPECT_EQ(players_left(), "came-back forgotten " + kept);
  let_a_month_pass();
  EXPECT_EQ(players_left(), "came-back " + kept);
}

TEST_F(Guests, TimeCountsFromLeavingOrElseFromJoiningAServerThatDied) {
  Store store(options_);
  const Lease playing = join(store, {.player = "playing", .guest = true}).lease;
  run_sql(options_.url, "SELECT gasworks.acquire('orphan', 999, 'nobody', true)");
  let_a_month_pass();
  EXPECT_EQ(players_left(), "playing");

  store.release(playing);
  ASSERT_TRUE(store.close());
  expire();
  EXPECT_EQ(players_left(), "playing");
}

}  // namespace
}  // namespace gasworks::store
