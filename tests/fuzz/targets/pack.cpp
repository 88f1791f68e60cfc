// A pack's YAML, with a form feed between its files. One that loads must be playable: the server
// and a predicting SDK client then try its abilities, and neither may refuse the other.
#include <algorithm>

#include "content/load.h"
#include "sim/pack/game.h"
#include "tests/fuzz/targets/honest_play.h"
#include "tests/fuzz/targets/stock_packs.h"
#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

constexpr char kNextFile = '\f';
constexpr std::size_t kMostAbilitiesTried = 4;

content::PackSources sources_of(std::string_view input) {
  static const std::vector<Input> importable = inputs_in("tests/fuzz/seeds/unreal_file");
  content::PackSources sources;
  for (const Input& file : importable) sources.files[file.name] = file.bytes;
  for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = input.find(kNextFile, start);
    sources.documents.push_back(std::to_string(sources.documents.size()) + ".yaml");
    sources.files[sources.documents.back()] = input.substr(start, end - start);
  }
  return sources;
}

std::string run_pack(std::string_view input) {
  const content::LoadedPack loaded =
      content::load_pack_sources(sources_of(input), stock_registry());
  std::string complaints = loaded.diagnostics.text();
  require(loaded.diagnostics.has_errors() == !loaded.game, "a pack needs a game or an error");
  if (!loaded.game) return complaints;

  HonestPlay play(match::prepare_content(loaded.game), {.tick_rate = 10});
  play.try_abilities(input.size(), std::min(play.ability_count(), kMostAbilitiesTried));
  return "";
}

std::vector<Input> pack_seeds() {
  std::vector<Input> seeds = inputs_in("tests/fuzz/seeds/pack");
  seeds.push_back({"every_key.yaml", read_whole("tests/content/every_key.yaml")});
  for (const std::string example : {"arena", "cookbook"}) {
    const content::PackSources sources =
        content::load_pack("examples/" + example, stock_registry()).sources;
    std::string files;
    for (const std::string& name : sources.documents) files += kNextFile + sources.files.at(name);
    seeds.push_back({example, files.substr(1)});
  }
  return seeds;
}

}  // namespace

const Target kPack{"pack", Target::Form::kText, run_pack, pack_seeds};

}  // namespace gasworks::fuzz
