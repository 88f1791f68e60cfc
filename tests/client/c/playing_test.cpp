// The C ABI against a real server, over every transport.
#include <gmock/gmock.h>

#include "tests/client/c/c_player.h"

namespace gasworks::test {
namespace {

constexpr const char* kChoicesPack = "tests/client/c/choices.yaml";

std::string address_of(const TestServer& server, const std::string& scheme) {
  const int port = scheme.starts_with("ws") ? server.web_port() : server.game_port();
  return (scheme == "grpc" ? "" : scheme + "://") + "127.0.0.1:" + std::to_string(port);
}

class CAbiOver : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    ASSERT_TRUE(
        player.plays_until([&] { return list_of(gasworks_get_entities, client).size() == 2; }));
  }

  TestServer server{{.pack = kChoicesPack, .tls = GetParam() == "grpcs" || GetParam() == "wss"}};
  CPlayer player{address_of(server, GetParam()), text_of_file(server.certificate_file())};
  gasworks_client* client = player.get();
};

TEST_P(CAbiOver, ALargeSumIsReadExactlyOrAsTheNearestFloat) {
  double exact = 0;
  EXPECT_TRUE(gasworks_get_exact_attribute(client, player.entity(0).id, "Gold", &exact));
  EXPECT_EQ(exact, 9'007'199'254'740'991);
  EXPECT_EQ(player.attribute(0, "Gold"), 0x1p53F);
  EXPECT_TRUE(std::ranges::any_of(player.events, [&](const gasworks_event& event) {
    return event.exact_value == exact && event.value == 0x1p53F;
  }));
  EXPECT_TRUE(gasworks_get_exact_item_attribute(client, 2, "item.Kills", &exact));
  EXPECT_EQ(exact, 16'777'217);
}

TEST_P(CAbiOver, AShotIsPredictedThenConfirmed) {
  gasworks_aim_at(client, 0, 500, 88);
  ASSERT_TRUE(gasworks_press(client, "input.fire"));
  player.awaits(GASWORKS_EVENT_ABILITY_ACTIVATED);
  const gasworks_ability shoot = list_of(gasworks_get_abilities, client)[0];
  EXPECT_STREQ(gasworks_get_name(client, GASWORKS_NAMES_ABILITIES, shoot.ability), "Shoot");
  EXPECT_EQ(shoot.input, gasworks_find_id(client, GASWORKS_NAMES_TAGS, "Input.Fire"));
  EXPECT_EQ(shoot.cooldown_duration, 50);

  EXPECT_EQ(player.awaits(GASWORKS_EVENT_ACTIVATION_JUDGED), "ok");
  EXPECT_EQ(player.awaits(GASWORKS_EVENT_TARGET_DATA_JUDGED), "valid");
  EXPECT_TRUE(player.plays_until([&] { return player.attribute(1, "Health") == 75; }));
  EXPECT_STREQ(gasworks_get_match(client)->level, "Field");
  EXPECT_STREQ(list_of(gasworks_get_players, client)[0].display_name, "<b>Zoë</b>");

  EXPECT_EQ(gasworks_get_closure(client), nullptr);
  gasworks_leave(client);
  ASSERT_TRUE(player.plays_until([&] { return player.status == GASWORKS_STATUS_CLOSED; }));
  EXPECT_STREQ(gasworks_get_closure(client)->reason, "left");
}

TEST_P(CAbiOver, EachKindOfChoiceReachesTheServer) {
  const gasworks_entity_id self = player.entity(0).id;
  const gasworks_entity_id post = player.entity(1).id;
  const char* field = "power";
  const double power = 7.5;
  gasworks_aim_at(client, 0, 500, 88);
  EXPECT_TRUE(gasworks_choose_actors(client, "Curse", &post, 1) &&
              gasworks_activate(client, "Curse"));
  EXPECT_TRUE(gasworks_choose_enum(client, "Pick", "Blue") && gasworks_activate(client, "Pick"));
  EXPECT_TRUE(gasworks_choose_slot(client, "Swap", 2) && gasworks_activate(client, "Swap"));
  EXPECT_TRUE(gasworks_choose_struct(client, "Dial", &field, &power, 1) &&
              gasworks_activate(client, "Dial"));
  ASSERT_TRUE(player.plays_until([&] {
    return server.metric("gasworks_target_data_total{result=\"valid\"}") == 4 &&
           gasworks_has_tag(client, post, "State.Glowing");
  }));
  EXPECT_TRUE(gasworks_has_tag(client, self, "State.Glowing"));
  EXPECT_GT(list_of(gasworks_get_effects, client)[0].time_left, 900);
  EXPECT_EQ(player.attribute(0, "Noted"), 7.5);
  EXPECT_TRUE(list_of(gasworks_get_inventory, client)[2].equipped);
  float arrows = 0;
  EXPECT_TRUE(gasworks_get_item_attribute(client, 2, "item.Arrows", &arrows));
  EXPECT_EQ(arrows, 7);

  gasworks_aim_at(client, 300, 0, 0);
  gasworks_activate(client, "Mark");
  ASSERT_TRUE(
      player.plays_until([&] { return list_of(gasworks_get_targeting, client).size() == 1; }));
  EXPECT_NEAR(list_of(gasworks_get_targeting, client)[0].location.x, 300, 2);
  gasworks_choose_location(client, "Mark", 9000, 0, 0);
  gasworks_confirm_targeting(client);
  EXPECT_TRUE(player.plays_until(
      [&] { return server.metric("gasworks_target_data_total{result=\"out_of_range\"}") == 1; }));
}

TEST_P(CAbiOver, AServerThatStopsClosesItWithItsReason) {
  server.process().signal(SIGINT);
  ASSERT_TRUE(player.plays_until([&] { return player.status == GASWORKS_STATUS_CLOSED; }));
  EXPECT_STREQ(gasworks_get_closure(client)->reason, "shutting_down");
  EXPECT_EQ(server.process().wait(), 0);
}

INSTANTIATE_TEST_SUITE_P(, CAbiOver, testing::Values("grpc", "grpcs", "ws", "wss"),
                         [](const auto& each) { return each.param; });

std::string failure_of(const std::string& address, const std::string& root_certificates = {}) {
  CPlayer player(address, root_certificates);
  if (!player.plays_until([&] { return player.status != GASWORKS_STATUS_JOINING; }))
    return "still joining";
  const gasworks_closure* closure = gasworks_get_closure(player.get());
  return closure != nullptr ? std::string(closure->reason) + ": " + closure->message : "joined";
}

TEST(CAbi, ACertificateThatIsNotTrustedIsRefused) {
  const TestServer server({.pack = kChoicesPack, .tls = true});
  EXPECT_THAT(failure_of(address_of(server, "wss")),
              testing::HasSubstr("certificate verify failed"));
  EXPECT_THAT(failure_of(address_of(server, "grpcs")), testing::StartsWith("unreachable"));
  EXPECT_THAT(failure_of(address_of(server, "wss"), "not PEM"),
              testing::HasSubstr("root certificates"));
}

TEST(CAbi, ABadAddressIsNamed) {
  for (const char* address : {"ws://", "ws://127.0.0.1:0", "ws://127.0.0.1:70000", "wss://a b"}) {
    EXPECT_THAT(failure_of(address),
                testing::HasSubstr(std::string(address) + "\" is not of the form"));
  }
}

TEST(CAbi, NullsAndUnknownNamesAreRefused) {
  const gasworks_options unsized{};
  EXPECT_EQ(gasworks_connect(nullptr), nullptr);
  EXPECT_EQ(gasworks_connect(&unsized), nullptr);
  const CPlayer closed("ws://");
  for (gasworks_client* client : {static_cast<gasworks_client*>(nullptr), closed.get()}) {
    EXPECT_EQ(gasworks_update(client), GASWORKS_STATUS_CLOSED);
    gasworks_aim_at(client, 0, 0, 0);
    EXPECT_FALSE(gasworks_press(client, nullptr));
    EXPECT_FALSE(gasworks_choose_actors(client, "Curse", nullptr, 1));
    EXPECT_FALSE(gasworks_get_attribute(client, 1, nullptr, nullptr));
    EXPECT_EQ(gasworks_get_name(client, 99, 0), nullptr);
    EXPECT_EQ(gasworks_find_id(client, GASWORKS_NAMES_TAGS, nullptr), GASWORKS_NO_ID);
    EXPECT_TRUE(list_of(gasworks_get_entities, client).empty());
    EXPECT_EQ(gasworks_get_match(client), nullptr);
    EXPECT_NE(gasworks_get_closure(client), nullptr);
  }
}

}  // namespace
}  // namespace gasworks::test
