// Tables that share rows, attribute tables, and meshes from far away.
#include "tests/content/loading.h"

namespace gasworks::content {
namespace {

using testing::HasSubstr;

class ImportedTables : public testing::Test {
 protected:
  void add_table(const std::string& name, const std::string& text) {
    sources_.files[name] = text;
    names_ += '"' + name + "\", ";
  }

  void add_attribute_table(const std::string& name, const std::string& rows) {
    add_table(name, "---,BaseValue,MinValue,MaxValue,DerivedAttributeInfo,bCanStack\n" + rows);
  }

  LoadedPack load(const std::string& key, const std::string& yaml) {
    sources_.files["pack.yaml"] = "import: {" + key + ": [" + names_ + "]}\n" + yaml;
    return load_pack_sources(sources_, test_registry());
  }

  // At level 1, or what is wrong.
  std::string curve_value(const std::string& name, const std::string& more = "") {
    const LoadedPack loaded =
        load("curves", "effects: {E: {duration: \"curve(" + name + ")\"}}\n" + more);
    if (!loaded.game) return loaded.diagnostics.text();
    const sim::Pack& pack = loaded.game->pack();
    const std::vector<sim::Instruction>& code = pack.programs.at(0).code;
    const auto call = std::ranges::find(code, sim::Op::kCurve, &sim::Instruction::op);
    return number_text(pack[call->curve].at(1));
  }

  // Its complaints.
  std::string load_defaults(const std::string& health, const std::string& pawns) {
    const LoadedPack loaded =
        load("attribute_defaults",
             "attribute_sets: {Vitals: {Health: " + health + ", Rage: 1}}\npawns: " + pawns);
    game_ = loaded.game;
    return loaded.diagnostics.text();
  }

  double start(std::string_view pawn, std::size_t attribute = 0) const {
    return game_->pack()[game_->find_pawn(pawn)].attributes.at(attribute).base;
  }

  const sim::AttributeRules& health() const { return game_->pack().attributes[0].rules; }

  static constexpr const char* kOnePawn = "{P: {attribute_sets: [Vitals]}}";
  static constexpr const char* kTwoPawns =
      "{Warrior: {attribute_sets: [Vitals]},"
      " Elf: {attribute_sets: [Vitals], attribute_defaults: ranger}}";

 private:
  PackSources sources_{{"pack.yaml"}, {}};
  std::string names_;
  std::shared_ptr<const sim::Game> game_;
};

TEST_F(ImportedTables, ASharedRowIsNamedWithItsTable) {
  add_table("files/warrior.csv", "---,1,10\nPrimary.Strength,12,30\nRage,5,9\n");
  add_table("files/ranger.csv", "---,1,10\nPrimary.Strength,6,14\n");
  EXPECT_EQ(curve_value("warrior.Primary.Strength"), "12");
  EXPECT_EQ(curve_value("Ranger.primary.strength"), "6");
  EXPECT_EQ(curve_value("Rage"), "5");
  EXPECT_EQ(curve_value("warrior.Rage"), "5");
  EXPECT_THAT(curve_value("Primary.Strength"),
              HasSubstr("the curve \"Primary.Strength\" is in 2 tables; write "
                        "curve(warrior.Primary.Strength) or curve(ranger.Primary.Strength)"));
  EXPECT_THAT(curve_value("ranger.Rage"), HasSubstr("unknown curve \"ranger.Rage\""));
  EXPECT_THAT(curve_value("rangr.Primary.Strength"),
              HasSubstr("did you mean \"ranger.Primary.Strength\""));
}

TEST_F(ImportedTables, TablesWithOneStemAreToldApartByTheirPaths) {
  add_table("Elf/Stats.csv", "---,1\nDamage,1\n");
  add_table("Orc/Stats.csv", "---,1\nDamage,2\n");
  add_table("Orc/Stats.json", R"({"Damage": {"1": 3}})");
  add_table("Stats.csv", "---,1\nDamage,4\n");
  EXPECT_THAT(curve_value("Stats.Damage"),
              HasSubstr("curve(Elf/Stats.Damage), curve(Orc/Stats.csv.Damage), "
                        "curve(Stats.json.Damage) or curve(./Stats.Damage)"));
  EXPECT_EQ(curve_value("Elf/Stats.Damage"), "1");
  EXPECT_EQ(curve_value("Orc/Stats.csv.Damage"), "2");
  EXPECT_EQ(curve_value("Stats.json.Damage"), "3");
  EXPECT_EQ(curve_value("./Stats.Damage"), "4");
}

TEST_F(ImportedTables, AWholeNameComesBeforeATableAndARow) {
  add_table("Orc.csv", "---,1\nDamage,1\nOrc.Damage,2\nSpeed,3\n");
  EXPECT_EQ(curve_value("Orc.Damage"), "2");
  EXPECT_EQ(curve_value("Orc.Speed", "curves: {Orc.Speed: {1: 4}}"), "4");
  EXPECT_THAT(curve_value("Speed", "curves: {Speed: {1: 4}}"), HasSubstr("defined twice"));
}

TEST_F(ImportedTables, AnAttributeTableGivesTheStartAndTheBounds) {
  add_attribute_table("t.csv", R"(MySet.Health,"80.000000","0.000000","120.000000","","False")");
  ASSERT_EQ(load_defaults("{tag_at_min: Dead}", kOnePawn), "");
  EXPECT_EQ(start("P"), 80);
  EXPECT_TRUE(health().min.given && health().max.given);
  EXPECT_EQ(health().min.number, 0);
  EXPECT_EQ(health().max.number, 120);
  EXPECT_EQ(load_defaults("1", "{P: {attribute_sets: [Vitals], attribute_defaults: t}}"), "");
}

TEST_F(ImportedTables, ThePacksOwnBoundsAndValuesByLevelWin) {
  add_table("levels.csv", "---,1\nVitals.Health,90\n");
  add_attribute_table("t.csv", "Vitals.Health,80,10,120\n");
  ASSERT_EQ(load_defaults("{max: 500}", kOnePawn), "");
  EXPECT_EQ(start("P"), 90);
  EXPECT_EQ(health().min.number, 10);
  EXPECT_EQ(health().max.number, 500);
  EXPECT_THAT(load_defaults("{max: 5}", kOnePawn), HasSubstr("min is greater than max; the other"));
}

TEST_F(ImportedTables, ANewRowsBoundsAreQueriedOnlyWhereTheyMayBeMeant) {
  add_attribute_table("t.csv", "Vitals.Health,0.5,0,1\nVitals.Rage,500,0,1\n");
  EXPECT_THAT(load_defaults("0", kOnePawn),
              testing::MatchesRegex("t.csv:2:1: warning: the bounds 0 and 1 [^\n]*\n"));
  EXPECT_FALSE(health().max.given);
  EXPECT_EQ(load_defaults("{min: 0, max: 1}", kOnePawn), "");
}

TEST_F(ImportedTables, AttributeTablesWithTheSameRowsAreEachAGroup) {
  add_attribute_table("warrior.csv", "A.Health,150,0,200\nA.Rage,7,0,1\n");
  add_attribute_table("ranger.csv", "B.Health,80,0,120\n");
  EXPECT_THAT(load_defaults("0", kTwoPawns),
              testing::MatchesRegex("ranger.csv:2:1: warning: this row's max differs [^\n]*\n"));
  EXPECT_EQ(start("Warrior"), 150);
  EXPECT_EQ(start("Elf"), 80);
  EXPECT_EQ(start("Elf", 1), 1);
  EXPECT_EQ(health().max.number, 200);
}

TEST_F(ImportedTables, CurveTablesWithTheSameRowsAreEachAGroup) {
  add_table("warrior.csv", "---,1\nPrimary.Health,12\n");
  add_table("ranger.csv", "---,1\nPrimary.Health,6\n");
  ASSERT_EQ(load_defaults("0", kTwoPawns), "");
  EXPECT_EQ(start("Warrior"), 12);
  EXPECT_EQ(start("Elf"), 6);
  EXPECT_THAT(load_defaults("0", kOnePawn), HasSubstr("no pawn takes"));
  EXPECT_THAT(load_defaults("0", "{Primary: {}}"),
              HasSubstr("defined twice, first at warrior.csv"));
}

TEST_F(ImportedTables, ANamedGroupIsNeverMergedIntoItsTables) {
  add_table("warrior.csv", "---,1\nDefault.Vitals.Health,1\nBoss.Vitals.Health,12\n");
  add_table("ranger.csv", "---,1\nDefault.Vitals.Health,2\nBoss.Vitals.Health,6\n");
  EXPECT_THAT(load_defaults("0", kTwoPawns), HasSubstr("\"Boss.Vitals.Health\" is defined twice"));
}

TEST_F(ImportedTables, SetsWithTheSameAttributeAreEachAGroup) {
  add_attribute_table("t.csv",
                      "Warrior.Health,150,0,1\nRanger.Health,80,0,1\nOther.Health,5,0,1\n");
  EXPECT_THAT(load_defaults("0", kTwoPawns), HasSubstr("the group \"Other\""));
  EXPECT_EQ(start("Warrior"), 150);
  EXPECT_EQ(start("Elf"), 80);
}

TEST(FarMeshes, AtBringsOneBackWithoutRounding) {
  const PackFolder folder;
  folder.write("far.obj",
               "v 400000000.26 0 500000\nv 400000001 0 500000\nv 400000000 0 500001\nf 1 2 3");
  folder.write("p.yaml",
               "levels: {L: {meshes: [{file: far.obj, at: [-400000000.01, -500000, 0]}]}}");
  const auto game = game_or_throw(folder.load());
  EXPECT_LT(glm::distance(game->pack().levels[0].shape.vertices[0], sim::Vec3(0.25, 0, 0)), 1e-6);
}

}  // namespace
}  // namespace gasworks::content
