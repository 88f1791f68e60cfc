// What a request with a used idempotency key is told.
#include <fstream>

#include "tests/server/store/store_fixture.h"

namespace gasworks::store {
namespace {

class Repeats : public StoreTest {
 protected:
  static GrantAnswer answer(Store& store, const GrantRequest& request) {
    return value_of(ask(store, &Store::change_grant, request));
  }

  // As a server of the first release asks, and with only the keys that it reads.
  std::string purchase_at_an_old_server() const {
    return run_sql(options_.url, R"(
        SELECT concat_ws(' ', answer->'refused', answer->'changed', answer->'version')
        FROM gasworks.change_grant('ann', '{"action": "grant", "ability": "Blink", "level": 1,
          "later_names": [], "input": "", "author": ""}', 'order', 1024, false) AS answer)");
  }

  const GrantRequest purchase_{"ann", granting("Blink"), "", "order"};
};

TEST_F(Repeats, AreMarkedAndSayWhatThePlayerHasNow) {
  Store store(options_);
  const GrantAnswer first = answer(store, purchase_);
  EXPECT_FALSE(first.repeat);
  EXPECT_EQ(first.current, Grant{"Blink"});

  const GrantRequest refund{"ann", revoking("Blink"), "", "refund"};
  EXPECT_EQ(answer(store, refund).current, std::nullopt);
  EXPECT_TRUE(answer(store, purchase_).repeat);
  EXPECT_EQ(answer(store, purchase_).current, std::nullopt);

  change(store, {"ann", granting("Blink", 3)});
  EXPECT_TRUE(answer(store, refund).repeat);
  EXPECT_EQ(answer(store, refund).current, (Grant{"Blink", 3}));
}

TEST_F(Repeats, OldAndNewServersShareTheReceiptsOfTheFirstRelease) {
  run_sql(options_.url,
          "CREATE SCHEMA gasworks; CREATE TABLE gasworks.migrations (version integer, name text);"
          "INSERT INTO gasworks.migrations SELECT generate_series(1, 3)");
  for (const std::string name : {"0001_profiles", "0002_grants", "0003_leases"}) {
    std::ifstream file("migrations/" + name + ".sql");
    run_sql(options_.url, {std::istreambuf_iterator<char>(file), {}});
  }
  EXPECT_EQ(purchase_at_an_old_server(), "true 1");

  Store store(options_);
  change(store, {"ann", revoking("Blink")});
  EXPECT_EQ(purchase_at_an_old_server(), "true 1");
  const GrantAnswer again = answer(store, purchase_);
  EXPECT_EQ(again.receipt, (GrantReceipt{true, 1}));
  EXPECT_TRUE(again.repeat);
  EXPECT_EQ(again.current, std::nullopt);
}

}  // namespace
}  // namespace gasworks::store
