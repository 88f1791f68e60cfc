// gasworks check: finds every mistake in a pack without running it.
#include <iostream>
#include <memory>

#include "content/load.h"
#include "content/schema.h"
#include "server/cli/subcommands.h"
#include "sim/pack/game.h"

namespace gasworks::cli {
namespace {

struct CheckFlags {
  std::filesystem::path pack;
  bool strict = false;
  bool schema = false;
};

std::string count_of(std::size_t count, const std::string& one, const std::string& many) {
  return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

ExitCode check_pack(const CheckFlags& flags, const sim::Registry& registry) {
  const content::LoadedPack loaded =
      content::load_pack(flags.pack, registry, {.lint_levels = true});
  const content::Diagnostics& found = loaded.diagnostics;
  std::cerr << found.text();
  const std::string warnings = count_of(found.warning_count(), "warning", "warnings");
  if (!loaded.game || (flags.strict && found.warning_count() > 0)) {
    std::cerr << count_of(found.error_count(), "error", "errors")
              << (found.warning_count() > 0 ? ", " + warnings : "") << '\n';
    return ExitCode::kBadInput;
  }
  const sim::Pack& pack = loaded.game->pack();
  std::cout << "ok: " << count_of(pack.abilities.size(), "ability", "abilities") << ", "
            << count_of(pack.effects.size(), "effect", "effects") << ", "
            << count_of(pack.tags.size(), "tag", "tags")
            << (found.warning_count() > 0 ? "; " + warnings : "") << '\n';
  return ExitCode::kSuccess;
}

}  // namespace

void add_check(Command program, const sim::Registry& registry) {
  const auto flags = std::make_shared<CheckFlags>();
  Command check = program.subcommand("check", "Find the mistakes in a content pack");
  check.add("PACK", &flags->pack, "A YAML file, or a folder of them");
  check.add("--strict", &flags->strict, "Fail on warnings too");
  check.add("--schema", &flags->schema, "Print the JSON Schema of packs instead, for an editor");
  check.example("gasworks check examples/arena");
  check.example("gasworks check --schema > pack.schema.json");
  check.on_run([flags, &registry] {
    if (flags->schema != flags->pack.empty()) throw BadInput("give either a PACK or --schema");
    if (!flags->schema) return check_pack(*flags, registry);
    std::cout << content::pack_schema(registry);
    return ExitCode::kSuccess;
  });
}

}  // namespace gasworks::cli
