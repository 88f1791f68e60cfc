// What the engine's side is told in a match on a real server.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "GasworksConnection.h"
#include "GasworksQueries.h"
#include "tests/support/server/test_server.h"

namespace gasworks::test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

constexpr const char* kUnrealPack = "tests/client/unreal/pack.yaml";

// Writes down what it is told, by name, as the plugin's session looks each id up when it is told
// it.
class Diary : public Gasworks::IGame {
 public:
  Diary(const TestServer& server, gasworks_options options)
      : address_(server.game_address()), connection_(addressed(options)) {}

  gasworks_client* client() const { return connection_.GetClient(); }

  [[nodiscard]] bool plays_until(const std::function<bool()>& condition) {
    return eventually([&] {
      status = connection_.Update(0.01F, *this);
      return condition();
    });
  }

  [[nodiscard]] bool hears(const std::string& line) {
    return plays_until([&] { return std::ranges::count(lines, line) > 0; });
  }

  // All that is told from now until the server has judged the ability, and `last` has been told.
  std::vector<std::string> uses(const char* ability, const std::string& last) {
    lines.clear();
    EXPECT_TRUE(gasworks_activate(client(), ability));
    EXPECT_TRUE(hears("judged ok") && hears(last)) << testing::PrintToString(lines);
    return lines;
  }

  int32_t status = GASWORKS_STATUS_JOINING;
  std::vector<std::string> lines;
  std::map<gasworks_entity_id, std::string> actors;

 private:
  gasworks_options addressed(gasworks_options options) const {
    options.address = address_.c_str();
    return options;
  }

  std::string name(int32_t list, gasworks_id id) const {
    const char* found = gasworks_get_name(client(), list, id);
    return found != nullptr ? found : "None";
  }

  void LearnNames() override { lines.emplace_back("learn"); }

  void Spawn(const gasworks_entity& entity, bool own) override {
    constexpr std::array kKinds{"pawn ", "projectile ", "area ", "match ", "item "};
    const char* row = Gasworks::PackNameOf(client(), entity);
    actors[entity.id] = std::string(kKinds.at(entity.kind)) + (row != nullptr ? row : "None");
    lines.push_back((own ? "spawn own " : "spawn ") + actors[entity.id]);
  }

  void Place(const gasworks_entity& /*entity*/, gasworks_vector /*velocity*/) override {}

  void Reshape(const gasworks_entity& entity) override {
    const float height = entity.box.z > 0 ? entity.box.z : entity.half_height;
    lines.push_back(actors.at(entity.id) + " is " + std::to_string(2 * static_cast<int>(height)));
  }

  void Equip(const gasworks_entity& entity) override {
    lines.push_back(actors.at(entity.id) + " holds " + name(GASWORKS_NAMES_ITEMS, entity.item));
  }

  void Destroy(gasworks_entity_id entity) override { actors.erase(entity); }

  void Tell(const gasworks_event& event, double /*old_value*/) override {
    if (event.kind == GASWORKS_EVENT_TOKEN_WANTED) lines.emplace_back("token");
    if (event.kind == GASWORKS_EVENT_ACTIVATION_JUDGED)
      lines.push_back(std::string("judged ") + event.result);
    if (event.kind == GASWORKS_EVENT_CUE_REMOVED)
      lines.push_back("stop " + name(GASWORKS_NAMES_TAGS, event.id));
  }

  void Notice(Gasworks::EChange change, gasworks_id id) override {
    using enum Gasworks::EChange;
    const std::string ability = name(GASWORKS_NAMES_ABILITIES, id);
    const std::string effect = name(GASWORKS_NAMES_EFFECTS, id);
    const std::map<Gasworks::EChange, std::string> texts{
        {Abilities, "abilities"},
        {AbilityGranted, "+ability " + ability},
        {AbilityRevoked, "-ability " + ability},
        {PlayerJoined, "+player " + std::to_string(id)},
        {PlayerLeft, "-player " + std::to_string(id)},
        {CooldownStarted, "+cooldown " + ability},
        {CooldownEnded, "-cooldown " + ability},
        {Effects, "effects"},
        {EffectAdded, "+effect " + effect},
        {EffectRemoved, "-effect " + effect},
        {Inventory, "inventory"},
        {TargetingStarted, "+targeting " + ability},
        {TargetingEnded, "-targeting " + ability},
        {Scoreboard, "scoreboard"},
        {MatchEnded, "ended"}};
    lines.push_back(texts.at(change));
  }

  std::string address_;
  Gasworks::FConnection connection_;
};

struct UnrealConnection : testing::Test {
  void SetUp() override {
    ASSERT_TRUE(game.plays_until([&] { return game.actors.size() == 4; }) &&
                game.hears("scoreboard"))
        << testing::PrintToString(game.lines);
  }

  TestServer server{{.pack = kUnrealPack}};
  Diary game{server, {.timeout = 60}};
  gasworks_client* client = game.client();
};

TEST_F(UnrealConnection, EveryKindOfEntityIsSpawnedByItsName) {
  EXPECT_EQ(game.lines.front(), "learn");
  EXPECT_THAT(game.lines, Contains("learn").Times(1));
  EXPECT_THAT(game.lines, IsSupersetOf({"spawn own pawn Hero", "spawn pawn Door", "spawn area None",
                                        "spawn match None", "pawn Door is 300", "+ability Rest"}));
  EXPECT_THAT(game.uses("Drop", "spawn item Ring"), Contains("inventory"));
  game.uses("Throw", "spawn projectile Throw");

  double round = 0;
  gasworks_get_exact_attribute(client, Gasworks::MatchEntityOf(client), "Round", &round);
  EXPECT_EQ(round, 3);
}

TEST_F(UnrealConnection, CrouchingAndSwitchingItemsChangeThePawnsLooks) {
  EXPECT_THAT(game.lines, IsSupersetOf({"pawn Hero is 176", "pawn Hero holds Bow"}));
  game.lines.clear();
  gasworks_press(client, "Input.Crouch");
  EXPECT_TRUE(game.hears("pawn Hero is 100") && game.hears("abilities"));
  gasworks_release(client, "Input.Crouch");
  EXPECT_TRUE(game.hears("pawn Hero is 176"));

  gasworks_choose_slot(client, "Swap", 1);
  EXPECT_THAT(game.uses("Swap", "pawn Hero holds Stick"), Contains("inventory"));
}

TEST_F(UnrealConnection, AHudIsToldOfWhatChangesAndNotOfTimePassing) {
  EXPECT_THAT(game.uses("Shine", "effects"), Contains("+effect Glow"));
  EXPECT_THAT(game.uses("Shine", "effects"), Not(Contains("+effect Glow"))) << "a second stack";
  EXPECT_THAT(game.uses("Shoot", "inventory"), Not(Contains("effects")));
  EXPECT_THAT(game.uses("Rest", "+cooldown Rest"), Contains("abilities"));

  game.lines.clear();
  const double until = gasworks_get_match(client)->time + 0.5;
  ASSERT_TRUE(game.plays_until([&] { return gasworks_get_match(client)->time > until; }));
  EXPECT_THAT(game.lines, IsEmpty());

  EXPECT_THAT(game.uses("Cleanse", "-effect Glow"), Contains("-cooldown Rest"));
  game.uses("Mark", "+targeting Mark");
  gasworks_cancel_targeting(client);
  EXPECT_TRUE(game.hears("-targeting Mark"));
}

TEST_F(UnrealConnection, TheEndOfTheMatchIsToldOnceAndThenAllIsStopped) {
  game.uses("Shine", "effects");
  game.uses("Rest", "+cooldown Rest");
  game.uses("Score", "scoreboard");
  gasworks_activate(client, "Score");
  ASSERT_TRUE(game.plays_until([&] { return game.status == GASWORKS_STATUS_CLOSED; }));
  EXPECT_THAT(game.lines, Contains("ended").Times(1));
  EXPECT_THAT(game.lines,
              IsSupersetOf({"-effect Glow", "-cooldown Rest", "-ability Rest", "stop Cue.Glow"}));
  EXPECT_THAT(game.actors, IsEmpty());

  game.lines.clear();
  ASSERT_TRUE(game.plays_until([] { return true; }));
  EXPECT_THAT(game.lines, IsEmpty());
}

TEST_F(UnrealConnection, AnotherPlayerIsToldOfAsItComesAndGoes) {
  Diary other(server, {.timeout = 60});
  ASSERT_TRUE(other.hears("spawn own pawn Hero"));
  const gasworks_entity_id entity = Gasworks::SelfOf(other.client());
  EXPECT_TRUE(game.hears("+player " + std::to_string(entity)) && game.hears("spawn pawn Hero"));
  gasworks_leave(other.client());
  ASSERT_TRUE(other.plays_until([&] { return other.status == GASWORKS_STATUS_CLOSED; }));
  EXPECT_TRUE(game.hears("-player " + std::to_string(entity)));
  EXPECT_TRUE(game.plays_until([&] { return !game.actors.contains(entity); }));
}

TEST_F(UnrealConnection, ASpectatorSeesThePlayerAndOwnsNothing) {
  const std::string match = gasworks_get_match(client)->match_id;
  Diary watcher(server, {.match_id = match.c_str(), .timeout = 60, .spectate = "team:1"});
  ASSERT_TRUE(watcher.hears("spawn pawn Hero")) << testing::PrintToString(watcher.lines);
  EXPECT_THAT(watcher.lines, Not(Contains(StartsWith("spawn own"))));
  EXPECT_EQ(Gasworks::SelfOf(watcher.client()), 0);
}

TEST_F(UnrealConnection, BoundsAndAbilitiesAreFoundByName) {
  const auto bounds = [&](const char* attribute) {
    return Gasworks::BoundsOf(client, Gasworks::SelfOf(client), attribute);
  };
  EXPECT_THAT(bounds("Health"), testing::FieldsAre(true, 0, 150));
  EXPECT_THAT(bounds("Mana"), testing::FieldsAre(true, 0, std::nullopt));
  EXPECT_THAT(bounds("Luck"), testing::FieldsAre(false, std::nullopt, std::nullopt));
  game.uses("Rest", "+cooldown Rest");
  EXPECT_EQ(Gasworks::FindAbility(client, "rest")->cooldown_duration, 1000);
  EXPECT_EQ(Gasworks::FindAbility(client, "Fly"), nullptr);
}

TEST(UnrealReconnection, ItWaitsForATokenAndKeepsItsActors) {
  TestServer server({.pack = kUnrealPack});
  Diary game(server, {.timeout = 8, .asks_for_tokens = 1});
  ASSERT_TRUE(game.hears("spawn own pawn Hero"));
  game.lines.clear();
  server.process().signal(SIGSTOP);
  ASSERT_TRUE(game.hears("token"));
  EXPECT_EQ(game.status, GASWORKS_STATUS_RECONNECTING);

  server.process().signal(SIGCONT);
  ASSERT_TRUE(game.plays_until([&] {
    if (std::erase(game.lines, "token") > 0) gasworks_set_token(game.client(), "");
    return game.status == GASWORKS_STATUS_PLAYING;
  }));
  EXPECT_THAT(game.lines, Not(Contains(StartsWith("spawn own"))));
  EXPECT_THAT(game.lines, Not(Contains("learn")));
}

TEST(UnrealReconnection, InAnotherPackAllEndsUnderTheOldNamesAndTheNewAreLearnt) {
  TestServer server({.pack = kUnrealPack});
  Diary game(server, {.timeout = 60});
  ASSERT_TRUE(game.hears("spawn own pawn Hero"));
  game.uses("Shine", "+effect Glow");
  game.lines.clear();
  server.process().signal(SIGKILL);
  server.process().wait();

  const TestServer other({.flags = {"--game-port", std::to_string(server.game_port())}});
  const Finished created = run_gasworks({"admin", "create-match", "--server", other.admin_address(),
                                         gasworks_get_match(game.client())->match_id});
  ASSERT_EQ(created.exit_code, 0) << created.err;
  ASSERT_TRUE(game.hears("spawn own pawn Shooter")) << testing::PrintToString(game.lines);
  ASSERT_THAT(game.lines, Contains("learn"));
  game.lines.erase(std::ranges::find(game.lines, "learn"), game.lines.end());
  EXPECT_THAT(game.lines, IsSupersetOf({"-effect Glow", "stop Cue.Glow"}));
}

TEST(UnrealQueries, OnlyNanIsUnknown) {
  using Limits = std::numeric_limits<double>;
  EXPECT_THAT(
      (std::array{Gasworks::IfKnown(Limits::quiet_NaN()), Gasworks::IfKnown(-Limits::quiet_NaN()),
                  Gasworks::IfKnown(Limits::infinity()), Gasworks::IfKnown(-2)}),
      ElementsAre(std::nullopt, std::nullopt, Limits::infinity(), -2));
}

}  // namespace
}  // namespace gasworks::test
