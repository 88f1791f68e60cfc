// What the SDK is sent for a player's stick, view and buttons.
#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "GasworksInput.h"

namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::FloatNear;
using ::testing::IsEmpty;

auto moves(float x, float y) { return FieldsAre(FloatNear(x, 1e-6F), FloatNear(y, 1e-6F), 0); }

TEST(UnrealInput, TheStickTurnsWithTheView) {
  EXPECT_THAT(Gasworks::MoveOf(0, 1, 0), moves(1, 0));
  EXPECT_THAT(Gasworks::MoveOf(1, 0, 0), moves(0, 1));
  EXPECT_THAT(Gasworks::MoveOf(0, 0.5, 90), moves(0, 0.5F));
  EXPECT_THAT(Gasworks::MoveOf(1, 0, 90), moves(-1, 0));
}

TEST(UnrealInput, APitchJustShortOfAFullTurnLooksDown) {
  EXPECT_THAT(Gasworks::AimOf(270, 350), FieldsAre(-90, -10));
  EXPECT_THAT(Gasworks::AimOf(45, 30), FieldsAre(45, 30));
  EXPECT_THAT(Gasworks::AimOf(0, 260), FieldsAre(0, -90));
}

struct UnrealHeldInputs : ::testing::Test {
  bool playing = true;
  std::vector<std::string> sent;
  Gasworks::FHeldInputs held{[this](const std::string& tag, bool down) {
    if (playing) sent.push_back((down ? "+" : "-") + tag);
    return playing;
  }};
};

TEST_F(UnrealHeldInputs, ATapWithinOneFrameIsSentOnce) {
  held.Press("Fire");
  held.Release("Fire");
  held.Retry();
  EXPECT_THAT(sent, ElementsAre("+Fire", "-Fire"));
}

TEST_F(UnrealHeldInputs, ATagStaysDownUntilItsLastActionEnds) {
  held.Press("Fire");
  held.Press("Fire");
  held.Release("Fire");
  EXPECT_THAT(sent, ElementsAre("+Fire"));
  held.Release("Fire");
  EXPECT_THAT(sent, ElementsAre("+Fire", "-Fire"));
}

TEST_F(UnrealHeldInputs, AStrayReleaseDoesNotSwallowTheNextPress) {
  held.Release("Fire");
  held.Press("Fire");
  EXPECT_THAT(sent, ElementsAre("+Fire"));
}

TEST_F(UnrealHeldInputs, WhatChangedWhileReconnectingIsSentAfterward) {
  held.Press("Fire");
  playing = false;
  held.Release("Fire");
  held.Press("Sprint");
  playing = true;
  held.Retry();
  EXPECT_THAT(sent, ElementsAre("+Fire", "-Fire", "+Sprint"));
}

TEST_F(UnrealHeldInputs, APressFollowsTheReleaseThatWasOwed) {
  held.Press("Fire");
  playing = false;
  held.Release("Fire");
  playing = true;
  held.Press("Fire");
  EXPECT_THAT(sent, ElementsAre("+Fire", "-Fire", "+Fire"));
}

TEST_F(UnrealHeldInputs, ATapWhileJoiningIsForgotten) {
  playing = false;
  held.Press("Fire");
  held.Release("Fire");
  playing = true;
  held.Retry();
  EXPECT_THAT(sent, IsEmpty());
}

TEST_F(UnrealHeldInputs, ReleasingAllLetsGoOfEachTagOnce) {
  held.Press("Fire");
  held.Press("Fire");
  held.Press("Sprint");
  held.ReleaseAll();
  EXPECT_THAT(sent, ElementsAre("+Fire", "+Sprint", "-Fire", "-Sprint"));
}

}  // namespace
