// Loads packs for the loader's tests.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <random>
#include <string>

#include "content/load.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/pack/game.h"

namespace gasworks::content {

inline const sim::Registry& test_registry() {
  static const sim::Registry registry = sim::builtin_registry();
  return registry;
}

// Every error and warning, a line for each.
inline std::string complaints_about(std::string_view yaml) {
  return load_pack_text(yaml, test_registry()).diagnostics.text();
}

inline std::shared_ptr<const sim::Game> game_from(std::string_view yaml) {
  return game_or_throw(load_pack_text(yaml, test_registry()));
}

class PackFolder {
 public:
  PackFolder() { std::filesystem::create_directories(path_); }
  PackFolder(const PackFolder&) = delete;
  PackFolder& operator=(const PackFolder&) = delete;
  ~PackFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }

  void write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
  }

  LoadedPack load() const { return load_pack(path_, test_registry()); }

  // With the files' names as they are within the folder.
  std::string complaints() const {
    std::string text = load().diagnostics.text();
    const std::string prefix = path_.generic_string() + '/';
    for (std::size_t at = 0; (at = text.find(prefix)) != std::string::npos;) {
      text.erase(at, prefix.size());
    }
    return text;
  }

 private:
  std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                ("gasworks-pack-" + std::to_string(std::random_device()()));
};

}  // namespace gasworks::content
