#include "content/checks/cycles.h"

#include <cstdint>

namespace gasworks::content {
namespace {

enum class Visit : std::uint8_t { kNotYet, kOnPath, kDone };

struct PathStep {
  std::size_t node = 0;
  std::size_t next_edge = 0;
};

// Takes the path's end, from `start` on, off it.
Cycle cut_cycle(std::vector<PathStep>& path, std::size_t start, std::vector<Visit>& visits) {
  std::size_t first = path.size() - 1;
  while (path[first].node != start) --first;
  Cycle cycle;
  for (std::size_t i = first; i < path.size(); ++i) {
    cycle.push_back(path[i].node);
    visits[path[i].node] = Visit::kDone;
  }
  path.resize(first);
  return cycle;
}

}  // namespace

// Depth first with a stack of its own, as a chain may be as long as the pack.
std::vector<Cycle> find_cycles(const Graph& graph) {
  std::vector<Cycle> cycles;
  std::vector<Visit> visits(graph.size());
  std::vector<PathStep> path;
  const auto enter = [&](std::size_t node) {
    if (visits[node] == Visit::kOnPath) {
      cycles.push_back(cut_cycle(path, node, visits));
    } else if (visits[node] == Visit::kNotYet) {
      visits[node] = Visit::kOnPath;
      path.push_back({node});
    }
  };
  for (std::size_t root = 0; root < graph.size(); ++root) {
    for (enter(root); !path.empty();) {
      PathStep& last = path.back();
      if (last.next_edge < graph[last.node].size()) {
        enter(graph[last.node][last.next_edge++]);
      } else {
        visits[last.node] = Visit::kDone;
        path.pop_back();
      }
    }
  }
  return cycles;
}

}  // namespace gasworks::content
