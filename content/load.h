// Loads a content pack: YAML, with the Unreal files and meshes that it names, to a checked Game.
//
// Bad content never throws. The result holds every error and warning, and a game if none is an
// error.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics/diagnostics.h"
#include "content/files/pack_sources.h"
#include "content/redirects.h"
#include "content/yaml/node.h"

namespace gasworks::sim {
class Game;
class Registry;
}  // namespace gasworks::sim

namespace gasworks::content {

struct LoadOptions {
  // Tags that something outside the pack uses, as a scenario's steps do. They count as uses: a pack
  // that declares its tags does not gain them, and neither does any gain a malformed one.
  std::vector<std::string> outside_tags;
  // Whether to look for what is legal but probably a mistake.
  bool lint = true;
  // And for places that cannot be reached.
  bool lint_levels = false;
};

struct LoadedPack {
  std::shared_ptr<const sim::Game> game;  // Null after an error.
  Diagnostics diagnostics;
  PackSources sources;
  Redirects redirects;
};

// One YAML file, or a folder whose YAML files are merged.
LoadedPack load_pack(const std::filesystem::path& path, const sim::Registry& registry,
                     const LoadOptions& options = {});

// A pack that stands inside another file. Its paths are relative to `folder`.
LoadedPack load_pack_node(const Node& root, const std::filesystem::path& folder,
                          const sim::Registry& registry, const LoadOptions& options = {});

// From stored files alone: nothing is read from disk.
LoadedPack load_pack_sources(const PackSources& sources, const sim::Registry& registry,
                             const LoadOptions& options = {});

// As the one stored file "pack.yaml".
LoadedPack load_pack_text(std::string_view yaml, const sim::Registry& registry,
                          const LoadOptions& options = {});

// Its message is the diagnostics, a line for each.
class BadPack : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// For start-up and tests. Throws BadPack.
std::shared_ptr<const sim::Game> game_or_throw(const LoadedPack& loaded);

}  // namespace gasworks::content
