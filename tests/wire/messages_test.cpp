// Frames, target data and updates as the protocol carries them.
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "gasworks/v1/game.pb.h"
#include "tests/support/match/match_rig.h"
#include "wire/entity_id.h"
#include "wire/input.h"
#include "wire/messages/game.h"
#include "wire/messages/proto_writer.h"
#include "wire/results.h"

namespace gasworks::test {
namespace {

using testing::HasSubstr;
using testing::Optional;

template <class Ours = msg::InputFrame, class Theirs = v1::InputFrame>
Ours parsed(const std::string& text) {
  Theirs written;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &written)) << text;
  Ours message;
  EXPECT_TRUE(message.ParseFromString(written.SerializeAsString()));
  return message;
}

wire::Problem frame_problem(const std::string& text) {
  wire::DecodedFrame frame;
  return wire::decode_frame(parsed(text), *duel().game, 4, frame);
}

std::string with_data(const std::string& data) {
  return "commands { target_data { ability: 1 prediction_key: 8 data { " + data + " } } }";
}

TEST(Frames, EveryCommandAndKindOfTargetDataComesBackTheSame) {
  const auto message = parsed(
      "tick: 9 move_x: 0.6 move_y: -0.8 aim { yaw: 12.5 pitch: -3 } view_time_us: 77"
      " commands { press: 0 } commands { release: 2 } commands { confirm {} } commands { cancel {} "
      "}"
      " commands { cancel_ability { ability: 2 prediction_key: 5 } }"
      " commands { activate { ability: 1 prediction_key: 18446744073709551615 } }"
      " commands { activate { target_data { hits {} } } }" +
      with_data("hits { hits { entity: 8195 point { x: 1 y: 2 z: 3 } } }") +
      with_data("actors { entities: [1, 3] }") + with_data("enum_value: 'Left'") +
      with_data("location { point { z: 4 } entity: 5 socket: 'Right' }") +
      with_data("item_switch { from_slot: 1 to_slot: 2 }") +
      with_data("struct_data { fields { name: 'power' value: 0.1 } }"));
  wire::DecodedFrame frame;
  ASSERT_EQ(wire::decode_frame(message, *duel().game, 32, frame), std::nullopt);
  EXPECT_EQ(frame.commands[7].data.hits[0].actor, (sim::ActorId{1, 2}));

  msg::InputFrame again;
  wire::encode_frame(
      {{}, frame.tick, frame.move, frame.aim.value_or(sim::Aim{}), frame.view_time, frame.commands},
      duel().game->pack(), again);
  EXPECT_EQ(again.SerializeAsString(), message.SerializeAsString());
}

TEST(Frames, EachMistakeGetsOneLineThatNamesIt) {
  EXPECT_EQ(frame_problem("move_y: nan"), "move_y: is NaN");
  EXPECT_EQ(frame_problem("aim { pitch: inf }"), "aim.pitch: is infinite");
  EXPECT_THAT(frame_problem("commands { press: 65536 }"),
              Optional(HasSubstr("press: unknown tag id 65536")));
  EXPECT_THAT(frame_problem("commands { cancel_ability { ability: 65535 } }"),
              Optional(HasSubstr("cancel_ability: unknown ability id 65535")));
  EXPECT_THAT(frame_problem("commands {}"), Optional(HasSubstr("commands: one is empty")));
  EXPECT_EQ(frame_problem("commands: [{press: 0}, {press: 0}, {press: 0}, {press: 0}, {press: 0}]"),
            "commands: 5 is more than the limit of 4");
  EXPECT_THAT(frame_problem(with_data("")), Optional(HasSubstr("target_data: holds no data")));
  EXPECT_EQ(frame_problem(with_data("hits { hits { point { z: nan } } }")),
            "target_data.hits.point: is NaN");
  EXPECT_EQ(frame_problem(with_data("enum_value: 'Up\\n'")),
            "target_data.enum_value: the pack has no name \"Up?\"");
  EXPECT_EQ(frame_problem(with_data("struct_data { fields { name: 'power' value: -inf } }")),
            "target_data.struct_data: is infinite");
  std::string crowd;
  for (int i = 0; i < 257; ++i) crowd += " entities: 1";
  EXPECT_EQ(frame_problem(with_data("actors {" + crowd + "}")),
            "target_data.actors: 257 is more than the limit of 256");
}

TEST(Frames, CanonicalMovesAndAimsAreFixedPoints) {
  std::mt19937 random(1);
  const auto number = [&] {
    return std::ldexp(std::uniform_real_distribution(-1.0F, 1.0F)(random),
                      static_cast<int>(random() % 127));
  };
  for (int round = 0; round < 10'000; ++round) {
    const sim::Vec2 move = wire::canonical_move({number(), number()});
    ASSERT_LE(glm::length(move), 1.00001F);
    ASSERT_EQ(wire::canonical_move(move), move);
    const sim::Aim aim = wire::canonical_aim({number(), number()});
    ASSERT_EQ(wire::canonical_aim(aim).yaw, aim.yaw);
    ASSERT_LE(std::abs(aim.pitch), 90);
  }
}

TEST(Entities, EveryActorHasANumberOfItsOwn) {
  for (const sim::ActorId actor : {sim::ActorId{0, 1}, {4095, 1}, {0, 2}, {4095, 65535}, {}}) {
    EXPECT_EQ(wire::actor_of(wire::entity_of(actor)), actor);
  }
  EXPECT_FALSE(wire::actor_of(2));
  EXPECT_FALSE(wire::actor_of(UINT32_MAX));
}

TEST(Results, EachKeepsItsNameOnTheWire) {
  for (std::size_t i = 0; i < match::activation_result_names().size(); ++i) {
    const auto result = static_cast<sim::ActivationResult>(i);
    EXPECT_EQ(sim::fold_case(v1::ActivationResult_Name(int{wire::encode_result(result)})),
              "activation_result_" + std::string(match::activation_result_names()[i]));
    EXPECT_EQ(wire::decode_result(wire::encode_result(result)), result);
  }
  for (std::size_t i = 0; i < match::target_result_names().size(); ++i) {
    const auto result = static_cast<sim::TargetDataResult>(i);
    // A player must not learn that it named somebody who is there.
    if (result == sim::TargetDataResult::kHidden) {
      EXPECT_EQ(wire::encode_result(result), msg::TARGET_RESULT_MISSED);
      continue;
    }
    EXPECT_EQ(sim::fold_case(v1::TargetResult_Name(int{wire::encode_result(result)})),
              "target_result_" + std::string(match::target_result_names()[i]));
    EXPECT_EQ(wire::decode_result(wire::encode_result(result)), result);
  }
}

TEST(Updates, TheWriterAgreesWithProtocolBuffersAtEveryLength) {
  for (const std::size_t length : {1, 120, 121, 122, 123, 200, 16'384, 3'000'000}) {
    v1::Update expected;
    v1::Player& player = *expected.add_players();
    player.set_display_name(std::string(length, 'x'));
    player.set_score(-70'000);
    std::string bytes;
    wire::ProtoWriter out(bytes);
    out.nested(msg::Update::kPlayersFieldNumber, [&] {
      out.varint(msg::Player::kEntityFieldNumber, 0);
      out.bytes(msg::Player::kDisplayNameFieldNumber, player.display_name());
      out.sint(msg::Player::kScoreFieldNumber, player.score());
    });
    EXPECT_TRUE(bytes == expected.SerializeAsString()) << length;
  }
}

TEST(Updates, YawGoesTheShortWayRound) {
  const wire::Pose from = wire::quantise({}, -0.2F, 0);
  const wire::Pose to = wire::quantise({-0.6F, 1e30F, 0}, 360.3F, -90);
  EXPECT_EQ(wire::difference(from, to).yaw, 5);
  EXPECT_EQ(wire::advance(from, wire::difference(from, to)), to);
  EXPECT_EQ(to.x, -1);
}

TEST(Updates, ABadOneIsRefusedAndChangesNothing) {
  const auto content = parsed<msg::Content, v1::Content>("tags: 'A' attributes: 'B' pawns {}");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"tick: 0", "tick: "},
      {"tick: 1 entities { id: 3 dx: 1 }", "entity 3 has not appeared"},
      {"tick: 1 entities { id: 3 appearance { kind: ENTITY_KIND_ACTOR pawn: 1 } }",
       "unknown pawn id 1"},
      {"tick: 1 entities { id: 3 appearance {} attributes { value: nan } }", "is NaN"},
      {"tick: 1 moves: [3, 1, 0, 0, 0, 0]", "moves: entity 3 has not appeared"},
      {"tick: 1 moves: [3, 1]", "moves: the last is cut short"},
      {"tick: 1 own { tags_added: 1 }", "unknown tag id 1"},
      {"tick: 1 verdicts {}", "unknown ability id 0"}};
  for (const auto& [text, line] : cases) {
    wire::WorldView view;
    EXPECT_THAT(wire::apply_update(view, parsed<msg::Update, v1::Update>(text), content),
                Optional(HasSubstr(line)));
    EXPECT_EQ(view.tick, 0);
    EXPECT_TRUE(view.entities.empty());
  }
}

TEST(EnumWords, AreTheProtocolsNamesInLowerCaseWithNoPrefix) {
  EXPECT_EQ(msg::word_for(msg::CLOSE_REASON_TOO_SLOW), "too_slow");
  EXPECT_EQ(msg::word_for(msg::END_REASON_OVER_BUDGET), "over_budget");
  EXPECT_EQ(msg::word_for(msg::ACTIVATION_RESULT_UNSPECIFIED), "unspecified");
  EXPECT_EQ(msg::word_for(static_cast<msg::CloseReason>(99)), "unknown");
}

}  // namespace
}  // namespace gasworks::test
