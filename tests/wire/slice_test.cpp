// Slices and packs as bytes: what a client can do with them, and what they cannot do to it.
#include "sim/rules/slice.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "sim/builtins/builtin_registry.h"
#include "sim/rules/abilities/activation.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/simulation.h"
#include "sim/rules/tick.h"
#include "tests/support/match/match_rig.h"
#include "wire/codec/plain_data.h"
#include "wire/content.h"
#include "wire/slice.h"

namespace gasworks::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::Optional;

static_assert(wire::enumerator_count<sim::Control>() == 3);
static_assert(wire::enumerator_count<sim::Capture::Aspect>() == 9);

msg::Content duel_content() {
  return wire::encode_content(*duel().game, duel().game->pack().match.level);
}

wire::DecodedContent client_content() {
  wire::DecodedContent decoded;
  EXPECT_EQ(wire::decode_content(duel_content(), sim::builtin_registry(), decoded), std::nullopt);
  return decoded;
}

void walk_one_tick(sim::Simulation& sim, sim::ActorId actor) {
  const sim::InputFrame frame{actor, sim.state.tick + 1, {0.6F, 0.8F}, {33, 5}};
  sim::run_tick(sim, {&frame, 1});
  sim.clear_reports();
}

// A pawn on the move, part-way through a montage and a repeat, with a projectile in the air.
struct BusyServer {
  BusyServer() {
    actor = sim::spawn_actor(
        sim, {.pawn = duel().game->pack().match.pawn, .control = sim::Control::kClient});
    for (const char* ability : {"Channel", "Fireball", "Meteor"}) {
      sim::try_activate(sim, *actor, {.ability = duel().game->find_ability(ability), .key = 1});
    }
    for (int i = 0; i < 14; ++i) walk_one_tick(sim, actor->id);
  }

  sim::Actor redacted() const {
    sim::Actor slice = *actor;
    sim::redact_for_owner(sim.pack(), slice);
    return slice;
  }

  wire::SliceImage image() const {
    wire::SliceImage result;
    wire::encode_slice(redacted(), result);
    return result;
  }

  // It has nothing of the server's but the time: no seed, and no other actor.
  sim::Simulation client(const wire::DecodedContent& content) const {
    sim::Simulation result(content.game,
                           {.level = content.level, .role = sim::Role::kPredictingClient});
    result.state.tick = sim.state.tick;
    result.state.now = sim.state.now;
    return result;
  }

  sim::Simulation sim{duel().game, {.level = duel().game->pack().match.level, .seed = 12345}};
  sim::Actor* actor = nullptr;
};

TEST(Slices, AnActorStepsFromItsSerialisedSliceAloneToTheServersHash) {
  BusyServer server;
  ASSERT_EQ(server.actor->asc.activations.size(), 2);
  ASSERT_EQ(server.actor->world.hazards.projectiles.size(), 1);
  std::string bytes;
  wire::make_delta({}, server.image(), bytes);

  const wire::DecodedContent content = client_content();
  wire::SliceImage image;
  sim::Actor slice;
  ASSERT_EQ(wire::apply_delta(image, bytes), std::nullopt);
  ASSERT_EQ(wire::decode_slice(image, content.game->pack(), slice), std::nullopt);
  sim::Simulation client = server.client(content);
  const sim::Actor& predicted = sim::restore_slice(client, slice);

  std::set<std::uint64_t> hashes;
  for (int tick = 0; tick < 200; ++tick) {
    walk_one_tick(server.sim, slice.id);
    walk_one_tick(client, slice.id);
    sim::Actor own = predicted;
    sim::redact_for_owner(client.pack(), own);
    ASSERT_EQ(wire::hash_slice(own), wire::hash_slice(server.redacted())) << "after " << tick;
    hashes.insert(wire::hash_slice(own));
  }
  EXPECT_EQ(hashes.size(), 200);
  EXPECT_FALSE(predicted.asc.montage.montage);
}

TEST(Slices, ADamagedSliceIsRefusedOrSafeToStep) {
  const BusyServer server;
  const wire::SliceImage sound = server.image();
  const wire::DecodedContent content = client_content();
  int refused = 0;
  int stepped = 0;
  for (std::size_t offset = 0; offset < sound.bytes.size(); ++offset) {
    for (const char byte : {'\0', '\2', '\x7f', '\xff'}) {
      wire::SliceImage image = sound;
      if (std::exchange(image.bytes[offset], byte) == byte) continue;
      sim::Actor slice;
      if (wire::decode_slice(image, content.game->pack(), slice)) {
        ++refused;
        continue;
      }
      sim::Simulation client = server.client(content);
      sim::restore_slice(client, slice);
      for (int tick = 0; tick < 50; ++tick) walk_one_tick(client, slice.id);
      ++stepped;
    }
  }
  EXPECT_GT(refused, 500);
  EXPECT_GT(stepped, 500);
}

TEST(Slices, OneThatWouldStallOrOverflowTheSimulationIsRefused) {
  const BusyServer server;
  const auto problem_after = [&](void (*forge)(sim::Actor&)) {
    sim::Actor slice = server.redacted();
    forge(slice);
    wire::SliceImage image;
    wire::encode_slice(slice, image);
    return wire::decode_slice(image, server.sim.pack(), slice).value_or("");
  };
  EXPECT_EQ(problem_after([](sim::Actor& /*slice*/) {}), "");
  EXPECT_THAT(problem_after([](sim::Actor& slice) {
                slice.world.hazards.projectiles[0].flown_until = -sim::kNever;
              }),
              HasSubstr("impossible"));
  EXPECT_THAT(problem_after([](sim::Actor& slice) { slice.asc.montage.rate = 1e30F; }),
              HasSubstr("impossible"));
  EXPECT_THAT(problem_after([](sim::Actor& slice) { slice.asc.montage.since = sim::kNever; }),
              HasSubstr("impossible"));
  EXPECT_THAT(problem_after([](sim::Actor& slice) {
                slice.world.hazards.projectiles.resize(sim::kMaxProjectilesPerActor + 1);
              }),
              HasSubstr("slice.projectiles"));
}

TEST(Slices, ARepeatThatOwesLessThanNoRoundsEnds) {
  const BusyServer server;
  sim::Actor slice = server.redacted();
  for (sim::Task& task : slice.asc.tasks) task.memory[0] = INT64_MIN;
  sim::Simulation client = server.client(client_content());
  const sim::Actor& predicted = sim::restore_slice(client, slice);
  for (int tick = 0; tick < 10; ++tick) walk_one_tick(client, slice.id);
  EXPECT_EQ(predicted.asc.tasks.size(), slice.asc.tasks.size() - 1);
}

TEST(Slices, DeltasFollowAnyRunOfChangesWhateverTheLandmarks) {
  std::mt19937 random(1);
  std::vector<std::string> pieces(12);
  wire::SliceImage sent;
  wire::SliceImage received;
  for (int round = 0; round < 4000; ++round) {
    std::string& piece = pieces[random() % pieces.size()];
    if (random() % 3 == 0) piece.resize(random() % 4 * (random() % 100), random() % 2 ? 'x' : 0);
    for (auto changes = random() % 5; changes > 0 && !piece.empty(); --changes) {
      piece[random() % piece.size()] = static_cast<char>(random());
    }
    if (random() % 50 == 0) pieces.assign(pieces.size(), {});
    wire::SliceImage next;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      next.landmarks.push_back({static_cast<std::uint32_t>(next.bytes.size()),
                                static_cast<std::uint16_t>(i / 4),
                                static_cast<std::uint16_t>(random() % 4)});
      next.bytes += pieces[i];
    }
    std::string delta;
    wire::make_delta(std::exchange(sent, next), next, delta);
    ASSERT_EQ(wire::apply_delta(received, delta), std::nullopt);
    ASSERT_EQ(received.bytes, next.bytes);
  }
}

TEST(Slices, WhenAnElementGoesThoseAfterItAreNotSentAgain) {
  sim::Actor slice;
  for (std::uint32_t i = 1; i <= 20; ++i) {
    slice.asc.effects.push_back({.handle = sim::Handle{i}, .expires = sim::Time{1'234'567 * i}});
  }
  wire::SliceImage before;
  wire::encode_slice(slice, before);
  slice.asc.effects.erase(slice.asc.effects.begin() + 1);
  wire::SliceImage after;
  wire::encode_slice(slice, after);
  std::string delta;
  wire::make_delta(before, after, delta);
  EXPECT_LE(delta.size(), 10);
  ASSERT_EQ(wire::apply_delta(before, delta), std::nullopt);
  EXPECT_EQ(before, after);
}

TEST(Slices, ADeltaCannotReachOutsideItsSliceOrGrowWithoutBound) {
  using std::string_view_literals::operator""sv;
  // "\1\x09" makes four bytes.
  for (const auto delta :
       {"\1\x09\0\0\x08xy"sv, "\1\x09\0\4\0x"sv, "\1\x09\0\0\1x"sv, "\1\x09"sv, "\2\1\0"sv,
        "\1\2\0"sv, "\1\xff\xff\xff\x7f\0"sv, "\1\xff\xff\xff\x07\1\xff\xff\xff\x07\0"sv}) {
    wire::SliceImage image;
    EXPECT_THAT(wire::apply_delta(image, delta), Optional(HasSubstr("slice_delta: ")));
  }
}

TEST(Content, ItComesBackBitForBit) {
  const wire::DecodedContent decoded = client_content();
  EXPECT_EQ(wire::encode_content(*decoded.game, decoded.level).level().SerializeAsString(),
            duel_content().level().SerializeAsString());
  const msg::Content once = wire::encode_content(*decoded.game, decoded.level);
  wire::DecodedContent again;
  ASSERT_EQ(wire::decode_content(once, sim::builtin_registry(), again), std::nullopt);
  EXPECT_EQ(wire::encode_content(*again.game, again.level).rules(), once.rules());
}

TEST(Content, ServerOnlyStepsAndOtherLevelsAreWithheld) {
  const auto bytes_of = [](auto number) {
    return std::string(reinterpret_cast<const char*>(&number), sizeof(number));
  };
  const std::string sent = duel_content().SerializeAsString();
  EXPECT_THAT(sent, HasSubstr("play_montage"));
  EXPECT_THAT(sent, HasSubstr(bytes_of(0.3)));
  EXPECT_THAT(sent, Not(HasSubstr("add_score")));
  EXPECT_THAT(sent, Not(HasSubstr("31337")));
  EXPECT_THAT(sent, Not(HasSubstr(bytes_of(31337.0))));
  EXPECT_THAT(sent, Not(HasSubstr(bytes_of(4242.0F))));
  EXPECT_THAT(sent, Not(HasSubstr(bytes_of(77.125F)))) << "Luck does not replicate";
}

TEST(Content, WhatAClientCannotUseIsRefusedWithTheCause) {
  wire::DecodedContent decoded;
  EXPECT_THAT(wire::decode_content(duel_content(), sim::Registry{}, decoded),
              Optional(HasSubstr("this client has no step")));
  msg::Content content = duel_content();
  content.mutable_level()->set_floor(false);
  EXPECT_EQ(wire::decode_content(content, sim::builtin_registry(), decoded),
            "content: it does not match its hash");
  content.set_simulation_version(0);
  EXPECT_THAT(wire::decode_content(content, sim::builtin_registry(), decoded),
              Optional(HasSubstr("simulation version 0")));
}

TEST(Content, AStudiosNameTakesThePlaceOfABuiltInOne) {
  sim::Registry registry = sim::builtin_registry();
  const std::size_t functions = registry.functions().size();
  registry.add_function({.name = "Clamp", .description = "The studio's."});
  EXPECT_EQ(registry.functions().size(), functions);
  EXPECT_EQ(registry.find_function("clamp")->description, "The studio's.");
}

TEST(Content, NumbersThatNoPackCanHoldAreRefused) {
  const auto problem_after = [](void (*forge)(sim::Pack&)) {
    sim::Pack pack = duel().game->pack();
    forge(pack);
    const sim::Registry registry = sim::builtin_registry();
    wire::DecodedContent decoded;
    const msg::Content content = wire::encode_content(*sim::Game::make(pack, registry).game, {});
    return wire::decode_content(content, registry, decoded).value_or("");
  };
  EXPECT_EQ(problem_after([](sim::Pack& /*pack*/) {}), "");
  EXPECT_THAT(problem_after([](sim::Pack& pack) { pack.pawns[0].movement.acceleration = NAN; }),
              HasSubstr("impossible"));
  EXPECT_THAT(problem_after([](sim::Pack& pack) { pack.pawns[0].movement.capsule.radius = 0; }),
              HasSubstr("impossible"));
  EXPECT_THAT(
      problem_after([](sim::Pack& pack) { pack.effects[0].stacking.grant_tags_at = INT32_MIN; }),
      HasSubstr("impossible"));
}

TEST(Content, StepsThatNoAbilityLeadsToCannotLoop) {
  sim::Pack pack = duel().game->pack();
  const sim::Registry registry = sim::builtin_registry();
  const auto stray = sim::StepId::at(pack.steps.size());
  pack.steps.push_back({"commit", registry.find_step("commit")->make()});
  pack.steps.back().continuation = stray;
  EXPECT_FALSE(sim::Game::make(pack, registry).game->pack()[stray].continuation);
  pack.steps.back().next = stray;
  EXPECT_THAT(sim::Game::make(pack, registry).problem, HasSubstr("stands in two places"));
}

TEST(Content, DamagedRulesAreRefusedOrSafeToPlay) {
  const msg::Content sound = duel_content();
  const sim::Registry registry = sim::builtin_registry();
  const BusyServer server;
  std::mt19937 random(1);
  int refused = 0;
  int played = 0;
  for (int round = 0; round < 3000; ++round) {
    msg::Content content = sound;
    std::string& rules = *content.mutable_rules();
    rules[random() % rules.size()] = std::array{'\0', '\1', '\2', '\x7f', '\xff'}[random() % 5];
    content.set_hash(wire::hash_content(content));
    wire::DecodedContent decoded;
    sim::Actor slice;
    if (wire::decode_content(content, registry, decoded) ||
        wire::decode_slice(server.image(), decoded.game->pack(), slice)) {
      ++refused;
      continue;
    }
    sim::Simulation client = server.client(decoded);
    sim::Actor& actor = sim::restore_slice(client, slice);
    sim::handle_command(client, actor, {.kind = sim::Command::Kind::kCancelTargeting}, 0, {});
    for (std::size_t i = 0; i < client.pack().abilities.size(); ++i) {
      sim::try_activate(client, actor, {.ability = sim::AbilityId::at(i), .key = 2});
    }
    for (int tick = 0; tick < 50; ++tick) walk_one_tick(client, slice.id);
    ++played;
  }
  EXPECT_GT(refused, 500);
  EXPECT_GT(played, 500);
}

}  // namespace
}  // namespace gasworks::test
