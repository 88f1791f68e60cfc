// Three players of one match, for tests of what passes between them.
#pragma once

#include "server/store/migrate.h"
#include "tests/server/store/store_fixture.h"

namespace gasworks::store {

// Ann starts with 100 gold, and Bob and Cy with none. Saves wait for a release, a grant or a
// result.
class Trading : public StoreTest {
 protected:
  void start() {
    options_.save_interval = std::chrono::hours{1};
    migrate(options_.url);
    run_sql(options_.url, R"(INSERT INTO gasworks.players (id, attributes) VALUES
        ('ann', '{"Gold": 100}'), ('bob', '{"Gold": 0}'), ('cy', '{"Gold": 0}'))");
    store_.emplace(options_);
    match_ = store_->open_match([this] { ++refusals_; });
    ann_ = join(*store_, {.player = "ann", .match = match_}).lease;
    bob_ = join(*store_, {.player = "bob", .match = match_}).lease;
    cy_ = join(*store_, {.player = "cy", .match = match_}).lease;
  }

  static Share has(const Lease& lease, double gold) { return share_of(lease, with_gold(gold)); }
  void cut(std::vector<Share> group) { store_->save(match_, {{std::move(group)}}); }
  void end_match() { store_->save(match_, {.result = MatchResult{"m", "{}"}}); }

  // A takeover whose notice never arrives.
  void take_over(const std::string& player) const {
    run_sql(options_.url,
            "UPDATE gasworks.players SET holder = NULL,"
            " epoch = nextval('gasworks.epochs') WHERE id = '" +
                player + "'");
  }

  // Ann's, Bob's and Cy's.
  std::string gold() const {
    return run_sql(options_.url,
                   "SELECT string_agg((attributes->'Gold')::int::text, ' ' ORDER BY id)"
                   " FROM gasworks.players");
  }
  std::string count(const std::string& table) const {
    return run_sql(options_.url, "SELECT count(*) FROM gasworks." + table);
  }

  std::atomic<int> refusals_ = 0;
  std::optional<Store> store_;
  MatchKey match_{};
  Lease ann_;
  Lease bob_;
  Lease cy_;
};

}  // namespace gasworks::store
