// Finds the loops in a directed graph.
#pragma once

#include <cstddef>
#include <vector>

namespace gasworks::content {

// For each node, the nodes that it leads to.
using Graph = std::vector<std::vector<std::size_t>>;
using Cycle = std::vector<std::size_t>;

// Loops that share no node, each in the order of its edges. There is one if the graph has any.
std::vector<Cycle> find_cycles(const Graph& graph);

}  // namespace gasworks::content
