// Compiled formulas give the values that their text promises.
#include "content/files/read_file.h"
#include "content/formulas/parser.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "tests/content/loading.h"

namespace gasworks::content {
namespace {

std::shared_ptr<const sim::Game> game_with_formula(const std::string& formula) {
  return game_from(R"(
curves:
  Line: {5: 50, 1: 10}
  Fire-Damage.Big: {0: 7}
  Steps: {keys: {1: 10, 5: 50}, interpolation: constant}
  Rising: {keys: {1: 10, 5: 50}, after: linear}
  Smooth: {keys: {1: 0, 5: 64}, interpolation: cubic}
attribute_sets: {Core: {Power: 1}}
items: {Gun: {attributes: {Clip: 1}}}
effects:
  E:
    duration: >-
      )" + formula);
}

double value_at_level_two(const std::string& formula) {
  sim::Simulation simulation(game_with_formula(formula), {});
  sim::FormulaContext context{.sim = simulation, .level = 2};
  return sim::evaluate(simulation.pack().effects[0].duration, context);
}

TEST(Formulas, OperatorsBindAsInArithmetic) {
  const std::pair<std::string, double> formulas[] = {
      {"1 + 2 * 3", 7},
      {"(1 + 2) * 3", 9},
      {"10 - 4 - 3", 3},
      {"24 / 4 / 2", 3},
      {"2 - -3 * +2", 8},
      {"010 + .5 + 1e1", 20.5},
      {"1 + 1 == 2", 1},
      {"(1 != 1) + (1 <= 1) + (1 >= 2) + (1 < 2) + (1 > 2)", 2},
      {"1 or 1 and 0", 1},
      {"not 1 < 0 and not false", 1},
      {"NOT 1 OR True", 1},
      {"max(1, 5, 3) + clamp(9, 0, 2) + if(LEVEL > 1, 10, 20)", 17},
      {"caller(Data.X, 2 + 2)", 4},
  };
  for (const auto& [formula, value] : formulas) {
    EXPECT_EQ(value_at_level_two(formula), value) << formula;
  }
}

TEST(Formulas, ACurveIsReadAtTheLevelUnlessToldOtherwise) {
  EXPECT_EQ(value_at_level_two("curve(Line)"), 20);
  EXPECT_EQ(value_at_level_two("curve(line, level + 1)"), 30);
  EXPECT_EQ(value_at_level_two("curve( Fire-Damage.Big ) + curve('Line', 9)"), 57);
  EXPECT_EQ(value_at_level_two("curve(Steps)"), 10);
  EXPECT_EQ(value_at_level_two("curve(Rising, 9)"), 90);
  EXPECT_EQ(value_at_level_two("curve(Smooth)"), 10);
}

TEST(Formulas, OnlyWhatStandsInsideASnapshotIsOne) {
  const auto game =
      game_with_formula("snapshot(base(target.Power) + has_tag(source, A)) + bonus(item.Clip)");
  std::vector<sim::Capture> captures;
  for (const sim::Instruction& instruction : game->pack().programs[0].code) {
    if (instruction.op == sim::Op::kCapture) captures.push_back(instruction.capture);
  }
  using enum sim::Capture::Aspect;
  const std::vector<sim::Capture> expected = {
      {sim::Side::kTarget, kBase, true, game->find_attribute("Power")},
      {sim::Side::kSource, kHasTag, true, {}, game->find_tag("A")},
      {sim::Side::kSource, kBonus, false, game->find_attribute("item.Clip")}};
  EXPECT_EQ(captures, expected);
}

TEST(Formulas, TheReferenceNamesEveryFunction) {
  const std::string page = read_file("docs/game/content-format.md", std::size_t{1} << 20U);
  for (const sim::FormulaFunction& function : test_registry().functions()) {
    const std::string written = '`' + function.name + (function.bare ? '`' : '(');
    EXPECT_NE(page.find(written), std::string::npos) << function.name;
  }
  for (const FormulaParser::SpecialForm& form : FormulaParser::special_forms()) {
    EXPECT_NE(page.find('`' + std::string(form.name) + '('), std::string::npos) << form.name;
  }
}

}  // namespace
}  // namespace gasworks::content
