// Spawns and routes that nobody can walk to, even with every door open.
#include <algorithm>

#include "content/lints/lints.h"
#include "content/navigation.h"
#include "nav/pathfinders.h"
#include "sim/geometry/level_geometry.h"

namespace gasworks::content {
namespace {

// A spawn is tried against this many others, as each try may search the whole mesh.
constexpr std::size_t kMostSpawnsTried = 16;
constexpr int kMostStretches = 64;

bool can_walk(const nav::Mesh& mesh, sim::Vec3 from, sim::Vec3 to) {
  for (int stretch = 0; stretch < kMostStretches; ++stretch) {
    const sim::Way way = mesh.find_way(from, to);
    if (!way.arrives || !way.goes_on || way.corners.empty()) return way.arrives;
    from = way.corners.back();
  }
  return true;
}

void warn_of_level(const Definition& level, const Location& place, std::string message,
                   Draft& draft) {
  draft.diagnostics.add({Severity::kWarning, place, level.name, std::move(message)});
}

void lint_spawns(const sim::Level& level, const Definition& defined, std::size_t most_cells,
                 Draft& draft) {
  const Node* listed = defined.body->find("spawns");
  if (level.spawns.size() < 2 || listed == nullptr || !draft.pack.match.pawn) return;
  // Making the game says what is wrong.
  if (sim::check_shape(level.shape)) return;
  const sim::MovementSettings& walker = draft.pack[draft.pack.match.pawn].movement;
  const nav::Mesh mesh(level.shape, walker, {}, most_cells);
  const sim::LevelGeometry geometry(level.shape);
  const auto ground_under = [&](const sim::SpawnPoint& spawn) {
    const auto hit = geometry.cast_ray(spawn.at, {0, 0, -1}, 2 * sim::kMaxLevelCoordinate);
    return hit ? std::optional(hit->point) : std::nullopt;
  };
  const std::size_t count = level.spawns.size();
  for (std::size_t i = 0; i < count && i < listed->items.size(); ++i) {
    const std::optional<sim::Vec3> spawn = ground_under(level.spawns[i]);
    bool is_reached = false;
    for (std::size_t step = 1; spawn && !is_reached && step < std::min(count, kMostSpawnsTried);
         ++step) {
      const std::optional<sim::Vec3> other = ground_under(level.spawns[(i + step) % count]);
      is_reached = other && can_walk(mesh, *other, *spawn);
    }
    if (is_reached) continue;
    warn_of_level(defined, listed->items[i].location,
                  spawn ? "nobody can walk to this spawn from another"
                        : "there is no ground under this spawn",
                  draft);
  }
}

void lint_routes(const sim::Level& level, const Definition& defined,
                 const sim::MovementSettings& walker, std::size_t most_cells, Draft& draft) {
  const Node* listed = defined.body->find("routes");
  if (level.routes.empty() || listed == nullptr) return;
  const nav::Mesh mesh(level.shape, walker, {}, most_cells);
  for (std::size_t index = 0; index < level.routes.size() && index < listed->entries.size();
       ++index) {
    const std::vector<sim::Vec3>& points = level.routes[index].points;
    const Entry& entry = listed->entries[index];
    for (std::size_t i = 1; i < points.size() && i < entry.value.items.size(); ++i) {
      if (can_walk(mesh, points[i - 1], points[i])) continue;
      warn_of_level(defined, entry.value.items[i].location,
                    "no pawn can walk to this point of the route " + in_quotes(entry.key.text) +
                        " from the one before",
                    draft);
      break;
    }
  }
}

}  // namespace

void find_unreachable_places(Draft& draft) {
  const sim::Pack& pack = draft.pack;
  const std::vector<sim::MovementSettings> sizes = nav::sizes_of(pack, walkers_of(pack));
  for (std::size_t i = 0; i < pack.levels.size(); ++i) {
    const Definition& defined = draft.levels[i];
    if (defined.body == nullptr || !defined.body->is_map()) continue;
    const std::size_t most_cells = nav::kMostCells / (2 * pack.levels.size());
    lint_spawns(pack.levels[i], defined, most_cells, draft);
    lint_routes(pack.levels[i], defined, sizes.empty() ? sim::MovementSettings{} : sizes.front(),
                most_cells, draft);
  }
}

}  // namespace gasworks::content
