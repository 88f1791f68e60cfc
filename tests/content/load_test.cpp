// What a pack's files, folders and imports become.
#include "sim/core/list.h"
#include "tests/content/loading.h"

namespace gasworks::content {
namespace {

double starting_value(const sim::Game& game, std::string_view pawn, std::string_view attribute) {
  return sim::find_by(game.pack()[game.find_pawn(pawn)].attributes, &sim::BaseValue::attribute,
                      game.find_attribute(attribute))
      ->base;
}

TEST(Load, AnEmptyPackIsABareFloorWithTenPlayers) {
  const auto game = game_from("");
  EXPECT_FALSE(game->pack().match.level);
  EXPECT_EQ(game->pack().match.max_players, 10);
  EXPECT_EQ(game->pack()[game->pack().airborne_tag].name, "State.Airborne");
}

TEST(Load, NamesMatchWhateverTheirCaseAndOrder) {
  const auto game = game_from("pawns: {Hero: {abilities: [BOLT]}}\nabilities: {Bolt: {}}");
  EXPECT_EQ(game->pack()[game->pack().match.pawn].abilities[0].ability, game->find_ability("Bolt"));
}

TEST(Load, ACostAndACooldownBecomeEffectsThatNeedNoDeclaring) {
  const auto game = game_from(R"(
tags: []
attribute_sets: {Core: {Mana: 50}}
abilities:
  Reset: {required_tags: [Cooldown.Bolt], run: [{remove_effect: Cooldown.Bolt}]}
  Bolt: {cost: {Mana: 010}, cooldown: {duration: 1.5, charges: 2}}
)");
  const sim::Pack& pack = game->pack();
  const sim::GameplayAbility& bolt = pack[game->find_ability("Bolt")];
  EXPECT_EQ(pack[bolt.cost].modifiers[0].magnitude.constant, -10);
  EXPECT_EQ(pack[bolt.cooldown].duration.constant, 1.5);
  EXPECT_EQ(pack[bolt.cooldown].granted_tags, sim::TagList{game->find_tag("Cooldown.Bolt")});
  EXPECT_EQ(pack[bolt.cooldown].stacking.grant_tags_at, 2);
}

TEST(Load, ARedirectedTagIsTheTagAtTheEndOfItsChain) {
  const auto game =
      game_from("tags: [C.D]\ntag_redirects: {B: C.D, A: B}\npawns: {P: {tags: [a, C]}}");
  EXPECT_EQ(game->pack().pawns[0].tags, (sim::TagList{game->find_tag("C.D"), game->find_tag("C")}));
  EXPECT_EQ(game->find_tag("A"), game->find_tag("C.D"));
}

TEST(Load, RedirectsGiveEachThingItsNamesInOrderAndACooldownFollowsItsAbility) {
  const LoadedPack loaded = load_pack_text(R"(
redirects:
  abilities: {Warp: teleport, Blink: Warp, Hop: Jump, Feast: Banquet}
  effects: {Cooldown.Banquet: Full}
effects: {Full: {duration: 60, granted_tags: [State.Full]}}
abilities: {Teleport: {cooldown: 60}, Jump: {}, Banquet: {cooldown: Full}})",
                                           test_registry());
  EXPECT_EQ(loaded.diagnostics.text(), "");
  using Names = std::vector<std::string>;
  EXPECT_EQ(loaded.redirects.abilities,
            (NameHistories{Names{"Blink", "Warp", "Teleport"}, Names{"Hop", "Jump"},
                           Names{"Feast", "Banquet"}}));
  EXPECT_EQ(loaded.redirects.effects,
            (NameHistories{Names{"Cooldown.Feast", "Cooldown.Banquet", "Full"},
                           Names{"Cooldown.Blink", "Cooldown.Warp", "Cooldown.Teleport"}}));
}

TEST(Load, AFolderIsMergedWithoutItsScenariosAndHiddenFiles) {
  const PackFolder folder;
  folder.write("a.yaml", "pawns: {Hero: {abilities: [Bolt]}}\nmatch: {teams: 2}");
  folder.write("spells/b.YML", "abilities: {Bolt: {}}\nmatch: {max_players: 4}");
  folder.write("a.scenario.yaml", "scenarios: []");
  folder.write("..data/a.yaml", "pawns: {Hero: {}}");
  const auto game = game_or_throw(folder.load());
  EXPECT_EQ(game->pack().match.teams, 2);
  EXPECT_EQ(game->pack().match.max_players, 4);
}

TEST(Load, ANameInTwoFilesIsAnErrorThatNamesBoth) {
  const PackFolder folder;
  folder.write("a.yaml", "effects: {Burn: {}}\nmatch: {teams: 2}");
  folder.write("b.yaml", "effects: {burn: {}}\nmatch: {teams: 3}");
  EXPECT_EQ(folder.complaints(),
            "b.yaml:1:11: effect \"burn\" is defined twice, first at a.yaml:1:11\n"
            "b.yaml:2:9: match: match key \"teams\" is defined twice, first at a.yaml:2:9\n");
}

TEST(Load, ABrokenFileDoesNotMakeItsNamesErrorsElsewhere) {
  const PackFolder folder;
  folder.write("a.yaml", "effects: {Burn: \"}");
  folder.write("b.yaml", "abilities: {A: {run: [{apply_effect: Burn}], retriger: true}}");
  EXPECT_EQ(folder.load().diagnostics.error_count(), 2U) << folder.complaints();
}

TEST(Load, APathThatIsNoPackSaysWhy) {
  const PackFolder folder;
  EXPECT_THAT(folder.complaints(), ::testing::HasSubstr("holds no .yaml or .yml file"));
  EXPECT_THAT(load_pack(folder.path() / "gone", test_registry()).diagnostics.text(),
              ::testing::HasSubstr("gone: no such file or folder"));
  folder.write("a.scenario.yaml", "");
  EXPECT_THAT(load_pack(folder.path() / "a.scenario.yaml", test_registry()).diagnostics.text(),
              ::testing::HasSubstr("gasworks simulate"));
}

void write_pack_with_imports(const PackFolder& folder) {
  folder.write("Config/Tags.ini",
               "[/Script/GameplayTags.GameplayTagsSettings]\n"
               "+GameplayTagRedirects=(OldTagName=\"Dead\",NewTagName=\"State.Dead\")\n"
               "+GameplayTagList=(Tag=\"State.Dead\",DevComment=\"\")\n");
  folder.write("Data/Defaults.csv",
               "Name,1,3\nDefault.Core.Health,100,300\nDefault.Core.Mana,10,30\n"
               "Boss.Core.Health,1000,3000\n");
  folder.write("Data/floor.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  folder.write("game/pack.yaml", R"(
import:
  tags: [../Config/Tags.ini]
  curves: ['..\Data\Defaults.csv']
  attribute_defaults: [../Data/Defaults.csv]
attribute_sets: {Core: {Health: 1, Mana: 1, Power: 1}}
pawns:
  Hero: {attribute_sets: [Core], tags: [Dead], attributes: {Mana: 7}}
  Boss: {attribute_sets: [Core], attribute_defaults: {level: 2}}
  Giant: {attribute_sets: [Core], attribute_defaults: Boss}
levels: {Yard: {meshes: [{file: ../Data/floor.obj, scale: 100, up: z}]}}
)");
}

TEST(Load, ImportsAreFoundBesideTheFileThatNamesThem) {
  const PackFolder folder;
  write_pack_with_imports(folder);
  ASSERT_EQ(folder.complaints(), "");
  const auto game = folder.load().game;
  EXPECT_EQ(game->pack().pawns[0].tags, sim::TagList{game->find_tag("State.Dead")});
  EXPECT_EQ(game->pack().levels[0].shape.vertices[1].x, 100);
}

TEST(Load, StartingValuesComeFromTheSetThenTheTableThenThePawn) {
  const PackFolder folder;
  write_pack_with_imports(folder);
  const auto game = game_or_throw(folder.load());
  EXPECT_EQ(starting_value(*game, "Hero", "Power"), 1);
  EXPECT_EQ(starting_value(*game, "Hero", "Health"), 100);
  EXPECT_EQ(starting_value(*game, "Hero", "Mana"), 7);
  EXPECT_EQ(starting_value(*game, "Boss", "Health"), 2000);
  EXPECT_EQ(starting_value(*game, "Boss", "Mana"), 20);
  EXPECT_EQ(starting_value(*game, "Giant", "Health"), 1000);
}

TEST(Load, ImportedRowsAndRedirectsThatLeadNowhereAreWarnings) {
  const PackFolder folder;
  folder.write("t.ini", "+GameplayTagRedirects=(OldTagName=\"Old\",NewTagName=\"Native\")\n");
  folder.write("d.csv", "Name,1\nDefault.Core.Helth,1\nOgre.Core.Health,1\n");
  folder.write(
      "p.yaml",
      "import: {tags: [t.ini], attribute_defaults: [d.csv]}\n"
      "attribute_sets: {Core: {Health: 1}}\npawns: {P: {attribute_sets: [Core], tags: [Old]}}");
  EXPECT_NE(folder.load().game, nullptr);
  EXPECT_THAT(folder.complaints(),
              ::testing::MatchesRegex("d.csv:2:1: warning: .*did you mean \"Health\"\\?\n"
                                      "d.csv:3:1: warning: no pawn takes .*\"Ogre\".*\n"
                                      "t.ini:1:.*warning: this redirects to \"Native\".*"));
}

TEST(Load, TheKeptSourcesLoadAgainWithTheFolderGone) {
  PackSources sources;
  {
    const PackFolder folder;
    write_pack_with_imports(folder);
    sources = load_pack(folder.path() / "game/pack.yaml", test_registry()).sources;
  }
  EXPECT_EQ(sources.files.size(), 4U);
  const LoadedPack again = load_pack_sources(sources, test_registry());
  EXPECT_EQ(starting_value(*game_or_throw(again), "Boss", "Health"), 2000);
  EXPECT_EQ(again.sources, sources);
}

}  // namespace
}  // namespace gasworks::content
