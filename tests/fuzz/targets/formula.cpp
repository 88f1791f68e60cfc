// A formula's text. It is compiled as an effect's and as an ability's, and then evaluated.
#include <cmath>
#include <sstream>

#include "content/formulas/compile.h"
#include "content/load.h"
#include "sim/rules/actors/lifecycle.h"
#include "sim/rules/evaluate.h"
#include "sim/rules/simulation.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

constexpr std::string_view kNamesForFormulas = R"(
curves:
  Line: {keys: {1: 10, 5: 50}, before: linear, after: linear}
  Smooth: {keys: {1: 0, 2: 9, 5: 64}, interpolation: cubic}
attribute_sets: {Core: {Power: 3, Health: 100}}
effects: {Burn: {duration: 9}}
abilities: {Cast: {}}
items: {Gun: {attributes: {Clip: 6}}}
pawns: {Hero: {attribute_sets: [Core], abilities: [Cast], effects: [Burn], inventory: [Gun]}}
)";

// Loading a pack for each formula would take far longer than compiling it.
void fill_draft(content::Draft& draft, const content::Location& here) {
  static const auto game =
      content::game_or_throw(content::load_pack_text(kNamesForFormulas, stock_registry()));
  draft.pack = game->pack();
  const auto define = [&](content::NameTable& names, const auto& definitions) {
    // With a body, a name is the pack's own, and not an imported row.
    static const content::Node body;
    for (const auto& each : definitions) names.define({each.name, here, &body}, draft.diagnostics);
  };
  define(draft.words, draft.pack.names);
  define(draft.curves, draft.pack.curves);
  define(draft.attributes, draft.pack.attributes);
  define(draft.effects, draft.pack.effects);
  define(draft.abilities, draft.pack.abilities);
  define(draft.items, draft.pack.items);
  for (const sim::GameplayTag& tag : draft.pack.tags) {
    draft.tag(tag.name, here, content::Purpose::kOther);
  }
}

double evaluate_for_hero(const std::shared_ptr<const sim::Game>& game,
                         const sim::Formula& formula) {
  sim::Simulation sim(game, {.tracing = true});
  sim::Actor& hero = *sim::spawn_actor(sim, {.pawn = game->find_pawn("Hero")});
  const sim::Hit hit{hero.id, game->find_name("Head"), 250};
  const sim::EventPayload event{.tag = game->find_tag("Go"), .magnitude = 5};
  const sim::Activation activation;
  const sim::NamedValue variable{game->find_name("x"), 2};
  const sim::EffectSpec spec{.callers = {{game->find_tag("Data.Heat"), 4}}};
  sim::FormulaContext context{.sim = sim,
                              .source = &hero,
                              .target = &hero,
                              .level = 2,
                              .random = &hero.random,
                              .variables = {&variable, 1},
                              .hit = &hit,
                              .spec = &spec,
                              .ability = game->find_ability("Cast"),
                              .activation = &activation,
                              .event = &event};
  return sim::evaluate(formula, context);
}

std::string compile_and_evaluate(std::string_view text, content::Scope::Kind scope) {
  const content::Location here = content::whole_file("pack.yaml");
  content::PackFiles files{std::filesystem::path()};
  content::Diagnostics diagnostics;
  content::Draft draft(stock_registry(), files, diagnostics);
  fill_draft(draft, here);
  draft.scope.kind = scope;
  draft.scope.let_values = {draft.word("x", here, content::Purpose::kOther)};

  const content::Node scalar{.kind = content::Node::Kind::kScalar,
                             .text_indent = 0,
                             .location = here,
                             .text = std::string(text)};
  const sim::Formula formula = content::compile_formula(scalar, draft);
  if (diagnostics.has_errors()) return diagnostics.text();

  draft.pack.tags = draft.tags.table();
  const auto [game, problem] = sim::Game::make(std::move(draft.pack), stock_registry());
  // As for a program that would run its stack dry or over.
  if (!game) throw std::logic_error(problem);
  const double value = evaluate_for_hero(game, formula);
  return std::isnan(value) ? "its value is not a number" : "";
}

std::string run_formula(std::string_view input) {
  const std::string in_effect = compile_and_evaluate(input, content::Scope::Kind::kEffect);
  const std::string in_ability = compile_and_evaluate(input, content::Scope::Kind::kAbility);
  return in_effect.empty() || in_ability.empty() ? "" : in_effect + in_ability;
}

std::vector<Input> formula_seeds() {
  std::vector<Input> seeds;
  std::istringstream lines(read_whole("tests/fuzz/seeds/formulas.txt"));
  for (std::string line; std::getline(lines, line);) {
    seeds.push_back({"line-" + std::to_string(seeds.size() + 1), line});
  }
  return seeds;
}

}  // namespace

const Target kFormula{"formula", Target::Form::kText, run_formula, formula_seeds};

}  // namespace gasworks::fuzz
