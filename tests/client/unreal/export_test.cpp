// Exported levels, through the real `gasworks check`, and with pawns that bump into them.
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>
#include <string>

#include "GasworksLevelFiles.h"
#include "tests/support/server/process.h"

namespace gasworks::test {
namespace {

using Gasworks::FPlacement;
using Gasworks::FPoint;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

FPlacement turned_by(double yaw, FPoint origin) {
  const double cos = std::cos(yaw * std::numbers::pi / 180);
  const double sin = std::sin(yaw * std::numbers::pi / 180);
  return {origin, {cos, sin, 0}, {-sin, cos, 0}};
}

// A wide slab whose top is at Z = 0, and a player start on it.
struct UnrealExport : testing::Test {
  UnrealExport() {
    solid("Ground").AddBox({{0, 0, -50}}, {5000, 5000, 50});
    level.AddActor({.Label = "PlayerStart", .Location = {-2000, 0, 92}, .bPlayerStart = true});
    folder.write("rules.yaml", "pawns: {Hero: {}, Dummy: {}}\nmatch: {pawn: Hero, teams: 2}\n");
  }

  Gasworks::FSolid& solid(const std::string& label) { return *level.AddActor({.Label = label}); }

  Gasworks::FLevelFiles save(const std::string& earlier = "") {
    Gasworks::FLevelFiles files = Gasworks::FilesOf(level, "Keep", earlier);
    EXPECT_TRUE(files.bWhole) << files.Report;
    folder.write("Keep.yaml", files.Yaml);
    if (!files.Obj.empty()) folder.write(files.ObjName, files.Obj);
    const Finished checked = run_gasworks({"check", "--strict", folder.path()});
    EXPECT_EQ(checked.exit_code, 0) << checked.out << checked.err << files.Yaml;
    return files;
  }

  // A pawn is 34 wide from its centre, and 88 high.
  void expect_stop(const std::string& from, const std::string& direction, const std::string& at,
                   const std::string& within = "0.5") const {
    const std::string scenario = folder.write(
        "bump.scenario.yaml",
        "content: .\nscenarios:\n  - name: bump\n    level: Keep\n    actors: {a: {pawn: Hero, "
        "at: " +
            from + "}}\n    steps: [{move: {direction: " + direction +
            "}}, {wait: 3}, {expect: {position: " + at + ", within: " + within + "}}]\n");
    const Finished run = run_gasworks({"simulate", scenario});
    EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
  }

  std::string refusal(const std::string& name = "Keep", const std::string& earlier = "") const {
    const Gasworks::FLevelFiles files = Gasworks::FilesOf(level, name, earlier);
    EXPECT_FALSE(files.bWhole);
    EXPECT_EQ(files.Yaml + files.Obj, "");
    return files.Report;
  }

  Gasworks::FLevelExport level;
  TemporaryFolder folder;
};

TEST_F(UnrealExport, ABoxThatIsTurnedByAQuarterStaysABox) {
  solid("Wall").AddBox(turned_by(90, {0, 500.05, 150}), {10, 200, 150});
  const Gasworks::FLevelFiles files = save();
  EXPECT_THAT(files.Yaml,
              HasSubstr("{center: [0, 500.05, 150], half_extent: [200, 10, 150]}  # Wall"));
  EXPECT_EQ(files.Obj, "");
  EXPECT_EQ(files.Report, "Exported Keep. Boxes: 2. Triangles: 0.");
  expect_stop("[150, 0, 88]", "[0, 1]", "[150, 456.05, 88]");
}

TEST_F(UnrealExport, ASlantedBoxBlocksFromEverySideAndIsNotMirrored) {
  // Its own X is along (0.8, 0.6).
  solid("Crate").AddBox({{1000, 2000, 300}, {0.8, 0.6, 0}, {-0.6, 0.8, 0}}, {66, 166, 200});
  EXPECT_THAT(save().Report, HasSubstr("Triangles: 12."));
  expect_stop("[600, 1700, 88]", "[0.8, 0.6]", "[920, 1940, 88]");
  expect_stop("[1400, 2300, 88]", "[-0.8, -0.6]", "[1080, 2060, 88]");
  expect_stop("[1300, 1600, 88]", "[-0.6, 0.8]", "[1120, 1840, 88]");
  expect_stop("[700, 2400, 88]", "[0.6, -0.8]", "[880, 2160, 88]");
  expect_stop("[1000, 2000, 900]", "[0, 0]", "[1000, 2000, 588]");
}

TEST_F(UnrealExport, SpheresAndCapsulesKeepTheirSize) {
  solid("Ball").AddCapsule({{0, 1000, 0}}, 200, 0);
  // It lies along the world's X.
  solid("Log").AddCapsule({{0, -1000, 0}, {0, 0, -1}, {0, 1, 0}, {1, 0, 0}}, 100, 1000);
  solid("Pillar").AddCapsule({{2000, 1000, 200}}, 100, 400);
  save();
  expect_stop("[0, 1000, 600]", "[0, 0]", "[0, 1000, 288]");
  expect_stop("[480, -1000, 600]", "[0, 0]", "[480, -1000, 188]");
  expect_stop("[-700, -1000, 600]", "[0, 0]", "[-700, -1000, 88]");
  expect_stop("[2000, 1000, 900]", "[0, 0]", "[2000, 1000, 588]");
}

TEST_F(UnrealExport, EachInstanceOfAMeshHasItsOwnScaleAndMirror) {
  const Gasworks::FTriangles shelf{{{0, 0, 100}, {100, 0, 100}, {0, 100, 100}}, {0, 1, 2}};
  solid("Shelves").AddMesh({{0, 1000, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 2}}, shelf);
  solid("Shelves").AddMesh({{0, 1000, 0}, {-4, 0, 0}, {0, 4, 0}, {0, 0, 3}}, shelf);
  solid("Another").AddMesh({{2000, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}}, shelf);
  save();
  expect_stop("[100, 1100, 900]", "[0, 0]", "[100, 1100, 288]");
  expect_stop("[-100, 1100, 900]", "[0, 0]", "[-100, 1100, 388]");
  expect_stop("[2100, 100, 900]", "[0, 0]", "[2100, 100, 488]");
  expect_stop("[100, -1100, 900]", "[0, 0]", "[100, -1100, 88]");
}

TEST_F(UnrealExport, ALandscapeHasItsHeightsAndNoGaps) {
  solid("Landscape").AddGrid(5, [](int x, int y) {
    return FPoint{400.0 * x, 400.0 * y, x >= 3 && y <= 1 ? 500.0 : 300.0};
  });
  EXPECT_THAT(save().Report, HasSubstr("Triangles: 32."));
  expect_stop("[1500, 100, 900]", "[0, 0]", "[1500, 100, 588]");
  expect_stop("[1300, 300, 900]", "[0, 0]", "[1300, 300, 588]");
  expect_stop("[100, 1500, 900]", "[0, 0]", "[100, 1500, 388]");
}

TEST_F(UnrealExport, APlaneWithNoThicknessHoldsAPawn) {
  solid("Plane").AddBox({{0, 0, 300}}, {200, 200, 0});
  solid("Turned").AddBox(turned_by(30, {1000, 0, 400}), {200, 200, 0});
  save();
  expect_stop("[0, 0, 900]", "[0, 0]", "[0, 0, 388]");
  expect_stop("[1000, 0, 900]", "[0, 0]", "[1000, 0, 488]");
}

TEST_F(UnrealExport, TagsMakeSpawnsPawnsAndPlaces) {
  EXPECT_EQ(
      level.AddActor({"Red\nstart", {900, -0.004, 92}, -90.5, true, {"gasworks.team=2", "Red"}}),
      nullptr);
  EXPECT_EQ(level.AddActor({"Stand-in", {0, 700, 88}, 0, false, {"Gasworks.Pawn=Dummy"}}), nullptr);
  EXPECT_EQ(level.AddActor({"Sky", {9e9, 0, 0}, 0, true, {"Gasworks.Ignore"}}), nullptr);
  EXPECT_NE(level.AddActor({"Arch", {-0.5, 0, 0}, 0, false, {"Gasworks.Place=Null"}}), nullptr);
  EXPECT_THAT(save().Yaml,
              AllOf(HasSubstr("- {at: [900, 0, 92], yaw: -90.5, team: 2}  # Red start\n"),
                    HasSubstr("- {pawn: \"Dummy\", at: [0, 700, 88], yaw: 0, team: 0}"),
                    HasSubstr("\"Null\": [-0.5, 0, 0]"), Not(HasSubstr("Sky"))));
}

TEST_F(UnrealExport, ExportingAgainKeepsWhatPeopleAddedAndNothingElseIsReplaced) {
  const std::string added = "    routes: {Rounds: [[0, 0, 0], [500, 0, 0]]}\n";
  const std::string edited = save().Yaml + added;
  EXPECT_EQ(save(edited).Yaml, edited);
  solid("Wall").AddBox({{0, 500, 150}}, {10, 200, 150});
  EXPECT_THAT(save(edited).Yaml, AllOf(HasSubstr("# Wall"), testing::EndsWith(added)));
  EXPECT_THAT(refusal("Keep", "abilities: {}"), HasSubstr("Keep.yaml was not made by an export"));
}

TEST_F(UnrealExport, WhatIsLeftOutIsNamed) {
  solid("Lift").LeaveOut(Gasworks::EOmission::Movable);
  solid("Rock").LeaveOut(Gasworks::EOmission::NoShape);
  solid("Torn").AddMesh({}, {{{0, 0, 0}, {1, 0, 0}}, {0, 1, 2}});
  EXPECT_THAT(save().Report, AllOf(HasSubstr("Lift: left out what is movable"),
                                   HasSubstr("Rock: left out a mesh with no simple collision"),
                                   HasSubstr("Torn: left out a shape whose triangles")));
  level.Solids.erase("Ground");
  EXPECT_THAT(refusal(), AllOf(HasSubstr("No actor both stands still"), HasSubstr("Lift:")));
}

TEST_F(UnrealExport, EachFaultNamesItsActor) {
  EXPECT_THAT(refusal("My level"), HasSubstr("\"My level\" cannot name a level"));
  level.AddActor(
      {.Label = "A", .Tags = {"Gasworks.Taem=1", "Gasworks.Team=red", "Gasworks.Pawn="}});
  level.AddActor({.Label = "B", .Tags = {"Gasworks.Place=Gate", "Gasworks.Team=65536"}});
  level.AddActor({.Label = "C", .Tags = {"Gasworks.Place=GATE"}});
  solid("Sky").AddCapsule({}, 400'000, 0);
  solid("Edge").AddBox({{249'999, 0, 0}}, {2, 2, 2});
  level.AddActor({.Label = "Lost", .Location = {NAN, 0, 0}, .bPlayerStart = true});
  EXPECT_THAT(refusal(), AllOf(HasSubstr("A: the tag \"Gasworks.Taem=1\" is not Gasworks.Ignore"),
                               HasSubstr("A: the tag \"Gasworks.Team=red\" needs a number"),
                               HasSubstr("A: the tag \"Gasworks.Pawn=\" needs a name"),
                               HasSubstr("B: the tag \"Gasworks.Team=65536\" needs a number"),
                               HasSubstr("C: B is the place GATE too"),
                               HasSubstr("Sky: it reaches over 2.5 km"),
                               HasSubstr("Edge: it reaches"), HasSubstr("Lost: it reaches")));
}

TEST_F(UnrealExport, ALevelAtTheServersLimitsLoadsAndOnePastThemNamesTheLargestActor) {
  solid("Edge").AddBox({{249'998, 0, 0}}, {2, 2, 2});
  for (int i = 0; i < 49'998; ++i) solid("Fence").AddBox({{4.0 * i, 9000, 0}}, {1, 1, 1});
  save();
  solid("Gate").AddBox({}, {1, 1, 1});
  solid("Landscape").AddGrid(1002, [](int x, int y) { return FPoint{1.0 * x, 1.0 * y, 0}; });
  EXPECT_THAT(refusal(),
              AllOf(HasSubstr("50001 boxes, and may have 50000. Fence has the most: 49998"),
                    HasSubstr("2004002 triangles, and may have 2000000. Landscape")));
}

}  // namespace
}  // namespace gasworks::test
