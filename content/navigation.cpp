#include "content/navigation.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "content/lints/step_view.h"
#include "nav/pathfinders.h"

namespace gasworks::content {

std::vector<sim::PawnId> walkers_of(const sim::Pack& pack) {
  std::vector<bool> walks;
  for (const std::vector<StepView>& steps : view_steps(pack)) {
    walks.push_back(
        std::ranges::any_of(steps, [](const StepView& step) { return step.traits.walks; }));
  }
  std::vector<bool> is_loose = walks;
  std::vector<sim::PawnId> walkers;
  std::vector<sim::PawnId> all;
  for (const sim::Pawn& pawn : pack.pawns) {
    bool is_walker = false;
    for (const sim::GrantedAbility& granted : pawn.abilities) {
      is_walker = is_walker || walks[granted.ability.value];
      is_loose[granted.ability.value] = false;
    }
    all.push_back(sim::PawnId::at(all.size()));
    if (is_walker) walkers.push_back(all.back());
  }
  if (std::ranges::count(is_loose, true) == 0) return walkers;
  std::erase_if(
      all, [&](sim::PawnId pawn) { return pack[pawn].body.is_box() || pack.is_built_in(pawn); });
  return all;
}

std::string describe_meshes(const sim::Pack& pack) {
  std::vector<sim::PawnId> pawns = walkers_of(pack);
  if (pack.match.pawn) pawns.push_back(pack.match.pawn);
  const std::vector<sim::MovementSettings> sizes = nav::sizes_of(pack, pawns);
  nlohmann::ordered_json levels = nlohmann::ordered_json::object();
  for (const sim::Level& level : pack.levels) {
    nlohmann::ordered_json meshes = nlohmann::ordered_json::array();
    for (const sim::MovementSettings& size : sizes) {
      const std::size_t most_cells = nav::kMostCells / (sizes.size() * pack.levels.size());
      const nav::MeshSummary mesh =
          nav::Mesh(level.shape, size, nav::doors_of(pack, level), most_cells).summary();
      meshes.push_back({{"radius", size.capsule.radius},
                        {"half_height", size.capsule.half_height},
                        {"cell", std::round(mesh.cell_cm * 10.0) / 10},
                        {"polygons", mesh.polygons},
                        {"islands", mesh.islands},
                        {"square_metres", std::llround(mesh.square_metres)}});
    }
    levels[level.name] = {{"triangles", level.shape.indices.size() / 3},
                          {"boxes", level.shape.boxes.size()},
                          {"navigation", std::move(meshes)}};
  }
  return nlohmann::ordered_json{{"levels", std::move(levels)}}.dump(2) + '\n';
}

}  // namespace gasworks::content
