// A level in a pack of its own, on disk, with places that a pawn can walk between.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "content/load.h"
#include "nav/mesh.h"
#include "sim/builtins/builtin_registry.h"
#include "sim/pack/game.h"
#include "tests/support/levels/test_levels.h"

namespace gasworks::test {

inline int count_from_environment(const char* name, int otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoi(text) : otherwise;
}

class Grounds {
 public:
  // `name` is "arena", or one of Recast's sample levels. Check `exists` first.
  explicit Grounds(const std::string& name) {
    std::filesystem::create_directories(folder_);
    if (name == "arena") {
      std::ifstream yard("examples/arena/yard.yaml");
      for (std::string line; std::getline(yard, line) && line != "    spawns:";)
        level_ += line + '\n';
    } else {
      std::filesystem::copy_file(sample(name), folder_ / name);
      level_ = "levels:\n  Sample:\n    meshes: [{file: " + name + ", scale: 100}]\n";
    }
    game_ = content::game_or_throw(content::load_pack(write_pack(""), sim::builtin_registry()));
    mesh_.emplace(shape(), sim::MovementSettings{});
  }
  Grounds(const Grounds&) = delete;
  Grounds& operator=(const Grounds&) = delete;
  ~Grounds() { std::filesystem::remove_all(folder_); }

  static bool exists(const std::string& name) {
    return name == "arena" || std::filesystem::exists(sample(name));
  }

  // `rest` follows the level's own keys. Returns the pack's path.
  std::string write_pack(const std::string& rest) const {
    std::ofstream(folder_ / "pack.yaml") << level_ << rest;
    return (folder_ / "pack.yaml").string();
  }

  const sim::LevelShape& shape() const { return game_->pack().levels.front().shape; }
  const sim::LevelGeometry& geometry() const { return game_->geometry(sim::LevelId::at(0)); }
  const nav::Mesh& mesh() const { return *mesh_; }

  // On any storey, by the level's triangles and not by its mesh.
  sim::Vec3 place_to_stand(sim::Dice& dice) const {
    sim::Bounds bounds{{-2000, -1500, 0}, {2000, 1500, 200}};
    if (!shape().vertices.empty()) bounds = {shape().vertices.front(), shape().vertices.front()};
    for (const sim::Vec3 vertex : shape().vertices)
      bounds = {glm::min(bounds.min, vertex), glm::max(bounds.max, vertex)};
    for (;;) {
      const auto ground = geometry().cast_ray(
          dice.within(bounds.min, bounds.max + sim::Vec3{0, 0, 200}), {0, 0, -1}, 400);
      if (ground && ground->distance > 0 && ground->normal.z > 0.8F &&
          !geometry().overlaps_capsule(ground->point + sim::Vec3{0, 0, 100}, {})) {
        return ground->point;
      }
    }
  }

  // Of the largest part of the level that can be walked.
  std::vector<sim::Vec3> connected_places(sim::Dice& dice, std::size_t count) const {
    std::vector<sim::Vec3> most;
    std::vector<sim::Vec3> all;
    while (all.size() < count) all.push_back(place_to_stand(dice));
    for (std::size_t i = 0; i < 10; ++i) {
      std::vector<sim::Vec3> some;
      std::ranges::copy_if(all, std::back_inserter(some),
                           [&](sim::Vec3 place) { return mesh().find_way(all[i], place).arrives; });
      if (some.size() > most.size()) most = some;
    }
    return most;
  }

 private:
  static std::filesystem::path sample(const std::string& name) {
    const char* shared = std::getenv("GASWORKS_SHARED_DIR");
    return shared != nullptr ? std::filesystem::path(shared) / "files" / "meshes" / name : "";
  }

  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("gasworks-grounds-" + std::to_string(getpid()));
  std::string level_;
  std::shared_ptr<const sim::Game> game_;
  std::optional<nav::Mesh> mesh_;
};

}  // namespace gasworks::test
