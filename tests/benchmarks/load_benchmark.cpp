// Loading a very large pack, and checking one that is full of misspelt names.
#include <benchmark/benchmark.h>

#include <sstream>
#include <string>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"

namespace gasworks::content {
namespace {

constexpr int kLargePackAbilities = 5'000;

// Two tags and an effect for each ability, and one ability in `misspelt_every` names no tag.
std::string large_pack(int misspelt_every) {
  std::ostringstream tags;
  std::ostringstream effects;
  std::ostringstream abilities;
  for (int i = 0; i < kLargePackAbilities; ++i) {
    const bool misspelt = misspelt_every > 0 && i % misspelt_every == 0;
    tags << "  - Ability.Spell" << i << "\n  - State.Marked" << i << '\n';
    effects << "  Mark" << i << ": {duration: \"2 + level\", granted_tags: [State.Marked" << i
            << "]}\n";
    abilities << "  Spell" << i << ":\n    tags: [Ability.Spell" << i << "]\n"
              << "    blocked_tags: [State." << (misspelt ? "Makred" : "Marked") << i << "]\n"
              << "    cost: {Mana: 10}\n    cooldown: 1.5\n"
              << "    run:\n      - wait: 0.2\n      - apply_effect: Mark" << i << '\n';
  }
  return "attribute_sets: {Core: {Mana: 100}}\ntags:\n" + tags.str() + "effects:\n" +
         effects.str() + "abilities:\n" + abilities.str();
}

void load_large_pack(benchmark::State& state, int misspelt_every) {
  const sim::Registry registry = sim::builtin_registry();
  const std::string yaml = large_pack(misspelt_every);
  const std::size_t errors = misspelt_every > 0 ? kLargePackAbilities / misspelt_every : 0;
  for ([[maybe_unused]] auto round : state) {
    const LoadedPack loaded = load_pack_text(yaml, registry);
    if (loaded.diagnostics.error_count() != errors) state.SkipWithError("unexpected errors");
  }
  state.counters["yaml_bytes"] = static_cast<double>(yaml.size());
}

BENCHMARK_CAPTURE(load_large_pack, correct, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_large_pack, 500_misspelt_tags, 10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gasworks::content
