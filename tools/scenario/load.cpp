#include "tools/scenario/load.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "content/diagnostics/spelling.h"
#include "content/load.h"
#include "content/yaml/parse.h"
#include "sim/core/name_index.h"
#include "sim/pack/registry.h"
#include "tools/scenario/reader.h"

namespace gasworks::scenario {
namespace {

void collect_tags(const Node& node, std::vector<std::string>& tags) {
  for (const Node& item : node.items) collect_tags(item, tags);
  for (const auto& [key, value] : node.entries) {
    const std::string& name = key.text;
    if (name == "tag" || name == "input") {
      if (value.is_scalar()) tags.push_back(value.text);
    } else if (name == "tags" || name == "no_tags") {
      for (const Node& item : value.items) tags.push_back(item.text);
    } else if (name == "caller" || name == "cues" || name == "active_cues") {
      for (const content::Entry& entry : value.entries) tags.push_back(entry.key.text);
    } else {
      collect_tags(value, tags);
    }
  }
}

// Where use declares a tag, a step's use counts, so the pack must hear of these before it loads.
std::vector<std::string> tags_named_by_steps(const Node& scenarios) {
  std::vector<std::string> tags;
  for (const Node& scenario : scenarios.items) {
    if (const Node* steps = scenario.find("steps")) collect_tags(*steps, tags);
  }
  return tags;
}

std::shared_ptr<const sim::Game> load_game(const Node& node, const std::filesystem::path& folder,
                                           const sim::Registry& registry,
                                           const content::LoadOptions& options,
                                           content::Diagnostics& diagnostics) {
  if (!node.is_scalar() && !node.is_map()) {
    content::report_expected(node, "a pack, or the path of one", diagnostics);
    return nullptr;
  }
  const std::filesystem::path path = (folder / node.text).lexically_normal();
  if (std::error_code ignored; node.is_scalar() && !std::filesystem::exists(path, ignored)) {
    diagnostics.error(node.location, "there is no pack at " + content::in_quotes(path.string()));
    return nullptr;
  }
  const content::LoadedPack loaded = node.is_map()
                                         ? content::load_pack_node(node, folder, registry, options)
                                         : content::load_pack(path, registry, options);
  diagnostics.append(loaded.diagnostics);
  return loaded.game;
}

void read_steps(const Node& steps, Scenario& scenario, Reader& reader) {
  double seconds = 0;
  for (const Node& node : content::read_list(steps, reader.diagnostics)) {
    scenario.steps.push_back(read_step(node, reader));
    if (const auto* wait = std::get_if<Wait>(&scenario.steps.back().action)) {
      seconds += sim::to_seconds(wait->span);
    }
  }
  if (seconds > ScenarioLimits::kSeconds) {
    reader.diagnostics.error(steps.location, "the waits add up to more than the limit of a day");
  }
}

Scenario read_scenario(const Node& node, const sim::Game& game, content::Diagnostics& diagnostics) {
  Scenario scenario;
  scenario.location = node.location;
  Reader reader{game, diagnostics, scenario.actors};
  content::Fields fields(node, diagnostics);
  if (const Node* name = fields.require("name")) {
    scenario.name = content::read_text(*name, "the scenario's name", diagnostics).value_or("");
  }
  scenario.level = reader.level(fields.find("level"));
  scenario.seed = static_cast<std::uint64_t>(
      reader.integer(fields.find("seed"), 0, {0, std::numeric_limits<int>::max()}));
  if (const Node* actors = fields.require("actors")) {
    for (const content::Entry& entry : content::read_entries(*actors, diagnostics)) {
      content::Fields keys(entry.value, diagnostics);
      scenario.actors.emplace_back(read_actor(keys, reader)).name = entry.key.text;
      keys.finish();
    }
    if (scenario.actors.empty() || scenario.actors.size() > sim::kMaxActors) {
      diagnostics.error(actors->location,
                        "a scenario has from 1 to " + std::to_string(sim::kMaxActors) + " actors");
    }
  }
  if (const Node* steps = fields.require("steps")) read_steps(*steps, scenario, reader);
  fields.finish();
  return scenario;
}

}  // namespace

std::vector<std::filesystem::path> find_scenario_files(const std::filesystem::path& path) {
  if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) return {path};
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path)) {
    const std::string name = sim::fold_case(entry.path().filename().string());
    if (name.ends_with(".scenario.yaml") || name.ends_with(".scenario.yml")) {
      files.push_back(entry.path());
    }
  }
  std::ranges::sort(files);
  return files;
}

ScenarioFile load_scenario_file(const std::filesystem::path& path, const sim::Registry& registry) {
  ScenarioFile file = {.name = path.string()};
  const std::optional<Node> root = content::parse_yaml_file(path, file.diagnostics);
  if (!root) return file;

  content::Fields fields(*root, file.diagnostics);
  const Node* pack = fields.require("content");
  const Node* scenarios = fields.require("scenarios");
  fields.finish();
  if (pack == nullptr || scenarios == nullptr) return file;

  // `gasworks check` is for the lints. Most would be false here, where steps grant tags and values.
  const content::LoadOptions options = {.outside_tags = tags_named_by_steps(*scenarios),
                                        .lint = false};
  const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
  file.game = load_game(*pack, folder, registry, options, file.diagnostics);
  if (!file.game) return file;
  file.registry = std::make_shared<const sim::Registry>(registry);

  for (const Node& node : content::read_list(*scenarios, file.diagnostics)) {
    file.scenarios.push_back(read_scenario(node, *file.game, file.diagnostics));
  }
  if (file.scenarios.empty()) file.diagnostics.error(scenarios->location, "there are no scenarios");
  if (file.diagnostics.has_errors()) {
    file.game = nullptr;
    file.scenarios.clear();
  }
  return file;
}

}  // namespace gasworks::scenario
