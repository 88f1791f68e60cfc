// Twenty players trade and buy on two servers, through one random fault after another.
#include <algorithm>
#include <array>
#include <iostream>
#include <random>
#include <set>

#include "tests/system/durability/granters.h"
#include "tests/system/durability/market.h"

namespace gasworks::test {
namespace {

class Economy : public Market {
 protected:
  static constexpr std::size_t kTraders = 20;

  struct Stall {
    TestServer& server;
    const TemporaryFolder& data;
    std::string match;
  };
  struct Trader {
    std::string id;
    Stall* stall = nullptr;
    std::unique_ptr<TestPlayer> player;
  };

  void SetUp() override {
    for (Stall& stall : stalls_) open(stall);
    for (std::size_t i = 0; i < kTraders; ++i) traders_[i].id = "trader" + std::to_string(i);
    seat_everybody();
    ASSERT_TRUE(eventually(
        [&] { return sql("SELECT count(attributes->'Gold') FROM gasworks.players") == "20"; }));
  }

  std::size_t pick(std::size_t count) { return random_() % count; }
  Stall& other_than(const Stall& stall) { return stalls_[&stall == stalls_.data() ? 1 : 0]; }

  void open(Stall& stall) {
    stall.match = "match" + std::to_string(++matches_);
    create_match(stall.server, stall.match);
  }

  // At the stall given, or each at any.
  void seat(const std::vector<Trader*>& traders, Stall* stall = nullptr) {
    std::vector<std::unique_ptr<TestPlayer>> left_behind;
    for (Trader* trader : traders) {
      trader->stall = stall != nullptr ? stall : &stalls_[pick(2)];
      left_behind.push_back(std::move(trader->player));
      trader->player = std::make_unique<TestPlayer>(trader->stall->server);
      trader->player->send_join({.player = trader->id, .match = trader->stall->match});
    }
    for (Trader* trader : traders) {
      trader->player->wait_until([&] { return !trader->player->updates().empty(); });
    }
  }

  void seat_everybody() { seat(at(nullptr)); }

  std::vector<Trader*> at(const Stall* stall, std::size_t most = kTraders) {
    std::vector<Trader*> found;
    for (Trader& trader : traders_) {
      if (trader.stall == stall) found.push_back(&trader);
    }
    std::ranges::shuffle(found, random_);
    found.resize(std::min(found.size(), most));
    return found;
  }

  // A late delivery takes a player from the server that it has gone to meanwhile.
  static bool is_playing(Trader& trader) {
    try {
      trader.player->catch_up();
      return true;
    } catch (const std::runtime_error&) {
      trader.stall = nullptr;
      return false;
    }
  }

  void trade(const Stall& stall) {
    constexpr std::array kDeals = {"Buy", "Sell", "Pay", "Pay", "PassGem", "PayByEvent"};
    const std::vector<Trader*> traders = at(&stall);
    std::vector<std::pair<TestPlayer*, std::uint64_t>> attempts;
    for (Trader* trader : traders) {
      const std::size_t deal = pick(kDeals.size());
      TestPlayer& player = *trader->player;
      const std::uint32_t partner = traders[pick(traders.size())]->player->entity();
      attempts.emplace_back(&player, deal < 2 ? player.activate(kDeals[deal])
                                              : player.shoot(kDeals[deal], partner, 0));
    }
    for (const auto& [player, key] : attempts) {
      deals_ += player->verdict(key) == msg::ACTIVATION_RESULT_OK ? 1 : 0;
    }
  }

  void end(Stall& stall) {
    end_match(stall.server, stall.match);
    ended_.insert(stall.match);
    for (Trader* trader : at(&stall)) trader->stall = nullptr;
  }

  void restart(Stall& stall) {
    refusals_ += count_refusals(stall);
    stall.server.restart();
    for (Trader* trader : at(&stall)) trader->stall = nullptr;
    open(stall);
  }

  static int count_refusals(const Stall& stall) {
    const std::string log = stall.server.log();
    int count = 0;
    for (std::size_t at = 0; (at = log.find("actors go back", at + 1)) != std::string::npos;)
      ++count;
    return count;
  }

  void restart_database() {
    postgres_.restart();
    for (const Stall& stall : stalls_) {
      if (stall.server.process().running()) wait_until_ready(stall.server);
    }
  }

  // The faults.

  void leave(Stall& stall) {
    for (Trader* trader : at(&stall, 3)) {
      trader->player->leave();
      trader->stall = nullptr;
    }
    seat(at(&stall, 2), &other_than(stall));
  }

  void kill(Stall& stall) {
    for (Trader* trader : at(&stall, pick(2))) trader->player->leave();
    restart(stall);
  }

  void kill_as_the_match_ends(Stall& stall) {
    end(stall);
    in_doubt_.insert(stall.match);
    restart(stall);
  }

  void pause(Stall& stall) {
    stall.server.process().signal(SIGSTOP);
    seat(at(&stall, 1 + pick(3)), &other_than(stall));
    stall.server.process().signal(SIGCONT);
    trade(stall);
  }

  void outage(Stall& stall) {
    constexpr std::array kFaults = {&TestPostgres::stop, &TestPostgres::kill,
                                    &TestPostgres::freeze};
    (postgres_.*kFaults[pick(kFaults.size())])();
    for (const Stall& each : stalls_) trade(each);
    end(stall);
    open(stall);
    restart_database();
  }

  void kill_in_an_outage(Stall& stall) {
    postgres_.kill();
    trade(stall);
    end(stall);
    ASSERT_TRUE(eventually([&] { return has_spooled(stall.data, '"' + stall.match + '"'); }));
    stall.server.process().signal(SIGKILL);
    stall.server.process().wait();
    restart_database();
    // Some play on elsewhere before the spool is delivered.
    seat(at(nullptr, pick(4)), &other_than(stall));
    if (pick(2) == 0) trade(other_than(stall));
    restart(stall);
  }

  // One statement sees one moment.
  std::string totals() const {
    return sql(
        R"(SELECT sum((attributes->'Gold')::int + 100 * (attributes->'Bought')::int) || ' gold, '
        || sum(coalesce(jsonb_array_length(inventory->'items'), 0) - (attributes->'Bought')::int)
        || ' gems unaccounted for' FROM gasworks.players)");
  }

  void expect_each_result_once() {
    EXPECT_TRUE(eventually([&] {
      for (const std::string& match : read_results(stalls_[pick(2)].server)) {
        EXPECT_TRUE(read_.insert(match).second) << match << " was read twice";
        EXPECT_TRUE(ended_.contains(match)) << match << " has not ended";
      }
      return std::ranges::all_of(ended_, [&](const std::string& match) {
        return read_.contains(match) || in_doubt_.contains(match);
      });
    }));
  }

  std::mt19937 random_{static_cast<unsigned>(variable_or("GASWORKS_TEST_SEED", 1))};
  std::array<Stall, 2> stalls_{{{a_, data_a_}, {b_, data_b_}}};
  std::array<Trader, kTraders> traders_;
  std::set<std::string> ended_;
  std::set<std::string> read_;
  // Ended in the instant before a kill, so a result may have gone with its final profiles.
  std::set<std::string> in_doubt_;
  int matches_ = 0;
  int deals_ = 0;
  int refusals_ = 0;

  using Fault = void (Economy::*)(Stall&);
  std::array<Fault, 6> faults_{&Economy::leave, &Economy::kill,   &Economy::kill_as_the_match_ends,
                               &Economy::pause, &Economy::outage, &Economy::kill_in_an_outage};
};

TEST_F(Economy, TheTotalsAreExactAfterEveryFaultAndEachResultIsReadOnce) {
  const std::string exact = "20000 gold, 0 gems unaccounted for";
  const int count = variable_or("GASWORKS_TEST_FAULTS", 12);
  for (int fault = 0; fault < count && !HasFailure(); ++fault) {
    SCOPED_TRACE("fault " + std::to_string(fault));
    if (fault % std::ssize(faults_) == 0) std::ranges::shuffle(faults_, random_);
    for (std::size_t round = pick(4); round < 4; ++round) {
      for (const Stall& stall : stalls_) trade(stall);
    }
    EXPECT_EQ(totals(), exact);
    (this->*faults_[fault % faults_.size()])(stalls_[pick(2)]);
    EXPECT_EQ(totals(), exact);
    for (Trader& trader : traders_) {
      if (trader.stall != nullptr) is_playing(trader);
    }
    seat_everybody();
    expect_each_result_once();
  }

  for (Stall& stall : stalls_) end(stall);
  expect_each_result_once();
  EXPECT_EQ(totals(), exact);
  EXPECT_GT(deals_, 5 * count);
  std::cout << count << " faults, " << deals_ << " deals, "
            << refusals_ + count_refusals(stalls_[0]) + count_refusals(stalls_[1])
            << " cuts refused, " << read_.size() << " of " << ended_.size() << " results read\n";
}

}  // namespace
}  // namespace gasworks::test
