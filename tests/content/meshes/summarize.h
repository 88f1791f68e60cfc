// The size of a mesh that has been loaded.
#pragma once

#include <glm/common.hpp>

#include "content/meshes/mesh.h"

namespace gasworks::content {

inline MeshSummary summarize(const Mesh& mesh) {
  if (mesh.vertices.empty()) return {};
  MeshSummary summary{mesh.indices.size() / 3, mesh.vertices.front(), mesh.vertices.front()};
  for (const sim::Vec3& vertex : mesh.vertices) {
    summary.min = glm::min(summary.min, glm::dvec3(vertex));
    summary.max = glm::max(summary.max, glm::dvec3(vertex));
  }
  return summary;
}

}  // namespace gasworks::content
