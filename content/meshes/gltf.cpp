// Flattens a glTF scene into triangles.

#include <tiny_gltf.h>

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <numeric>
#include <optional>
#include <span>

#include "content/meshes/formats.h"
#include "content/meshes/gltf_data.h"
#include "content/meshes/gltf_model.h"

namespace gasworks::content {
namespace {

// Each is empty, or has the numbers that glTF gives it.
glm::dmat4 compose_transform(std::span<const double> translation, std::span<const double> rotation,
                             std::span<const double> scale) {
  glm::dmat4 transform(1);
  if (const auto& q = rotation; q.size() == 4) {
    transform = glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
  }
  for (int i = 0; i < 3; ++i) {
    if (scale.size() == 3) transform[i] *= scale[i];
    if (translation.size() == 3) transform[3][i] = translation[i];
  }
  return transform;
}

glm::dmat4 local_transform(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  return compose_transform(node.translation, node.rotation, node.scale);
}

// Where EXT_mesh_gpu_instancing puts copies of a node's mesh, within the node.
class MeshInstances {
 public:
  MeshInstances(const tinygltf::Value& extension, const std::string& place, GltfData& data) {
    if (!extension.Has("attributes")) throw MeshProblem(place + " has no attributes");
    const tinygltf::Value& attributes = extension.Get("attributes");
    const auto read = [&](const char* key, const AccessorUse& use) {
      if (!attributes.Has(key)) return std::vector<double>();
      std::vector<double> numbers =
          data.read(gltf_whole_number(attributes, key, place + ".attributes"), use);
      if (count_ && *count_ != numbers.size() / use.width) {
        throw MeshProblem(place + " has " + std::to_string(*count_) + " instances, but its " + key +
                          " has " + std::to_string(numbers.size() / use.width));
      }
      count_ = numbers.size() / use.width;
      return numbers;
    };
    translations_ = read("TRANSLATION", {"translations", 3, sim::kMaxLevelTriangles});
    rotations_ = read("ROTATION", {"rotations", 4, sim::kMaxLevelTriangles});
    scales_ = read("SCALE", {"scales", 3, sim::kMaxLevelTriangles});
  }

  std::size_t size() const { return count_.value_or(1); }

  glm::dmat4 operator[](std::size_t i) const {
    const auto part = [i](std::span<const double> all, std::size_t width) {
      return all.empty() ? all : all.subspan(i * width, width);
    };
    return compose_transform(part(translations_, 3), part(rotations_, 4), part(scales_, 3));
  }

 private:
  std::optional<std::size_t> count_;
  std::vector<double> translations_;
  std::vector<double> rotations_;
  std::vector<double> scales_;
};

// The default scene's; with no scenes, every node that is nobody's child.
std::vector<int> root_nodes(const tinygltf::Model& model) {
  if (!model.scenes.empty()) {
    return gltf_entry(model.scenes, "scenes", std::max(model.defaultScene, 0)).nodes;
  }
  std::vector<int> roots(model.nodes.size());
  std::iota(roots.begin(), roots.end(), 0);
  for (const tinygltf::Node& node : model.nodes) {
    for (const int child : node.children) {
      gltf_entry(model.nodes, "nodes", child);
      roots[child] = -1;
    }
  }
  std::erase(roots, -1);
  return roots;
}

class SceneFlattener {
 public:
  SceneFlattener(const tinygltf::Model& model, const MeshWorkMeter& on_work)
      : model_(model), on_work_(on_work), data_(model, on_work) {}

  FileMesh flatten() && {
    std::vector<std::pair<int, glm::dmat4>> pending;
    for (const int root : root_nodes(model_)) pending.emplace_back(root, glm::dmat4(1));
    std::vector<bool> seen(model_.nodes.size());
    while (!pending.empty()) {
      const auto [index, parent] = pending.back();
      pending.pop_back();
      const tinygltf::Node& node = gltf_entry(model_.nodes, "nodes", index);
      if (seen[index]) {
        throw MeshProblem(gltf_name("nodes", index) + " has two parents, or is its own ancestor");
      }
      seen[index] = true;
      const glm::dmat4 transform = parent * local_transform(node);
      if (node.mesh != -1) add_node(index, transform);
      for (const int child : node.children) pending.emplace_back(child, transform);
    }
    return std::move(mesh_);
  }

 private:
  void add_node(int index, const glm::dmat4& transform) {
    const tinygltf::Node& node = model_.nodes[index];
    const auto instancing = node.extensions.find("EXT_mesh_gpu_instancing");
    if (instancing == node.extensions.end()) return add_mesh(node.mesh, transform);
    const MeshInstances instances(instancing->second,
                                  gltf_name("nodes", index) + '.' + instancing->first, data_);
    for (std::size_t i = 0; i < instances.size(); ++i) {
      add_mesh(node.mesh, transform * instances[i]);
    }
  }

  void add_mesh(int index, const glm::dmat4& transform) {
    const auto& primitives = gltf_entry(model_.meshes, "meshes", index).primitives;
    // Each counts as a vertex, so that many uses of many empty ones also meet the limit.
    primitives_ += std::max<std::size_t>(primitives.size(), 1);
    require_within_mesh_limits(primitives_, 0);
    on_work_(primitives.size() + 1);
    const auto [entry, first_use] = read_meshes_.try_emplace(index);
    FileMesh& part = entry->second;
    for (std::size_t i = 0; first_use && i < primitives.size(); ++i) {
      add_primitive(primitives[i],
                    gltf_name("meshes", index) + '.' + gltf_name("primitives", static_cast<int>(i)),
                    part);
    }
    require_within_mesh_limits(mesh_.vertices.size() + part.vertices.size(),
                               mesh_.indices.size() + part.indices.size());
    on_work_(3 * part.vertices.size() + part.indices.size());
    for (const std::uint32_t corner : part.indices) {
      mesh_.indices.push_back(mesh_.vertices.size() + corner);
    }
    for (const glm::dvec3& vertex : part.vertices) {
      mesh_.vertices.emplace_back(transform * glm::dvec4(vertex, 1));
    }
  }

  void add_primitive(const tinygltf::Primitive& primitive, const std::string& place,
                     FileMesh& part) {
    const bool solid = primitive.mode >= TINYGLTF_MODE_TRIANGLES;
    if (!solid || !primitive.attributes.contains("POSITION")) return;
    const PrimitiveNumbers numbers = data_.read(primitive, place);
    const std::size_t vertices = numbers.coordinates.size() / 3;
    const auto add_corner = [&](double vertex) {
      if (!(vertex >= 0 && vertex < static_cast<double>(vertices))) {
        throw MeshProblem(gltf_name("accessors", primitive.indices) +
                          " names a vertex beyond the " + std::to_string(vertices) +
                          " of its primitive");
      }
      part.indices.push_back(part.vertices.size() + static_cast<std::size_t>(vertex));
    };
    const std::vector<double>& order = numbers.order;
    const std::size_t step = numbers.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
    for (std::size_t i = 2; i < order.size(); i += step) {
      add_corner(order[numbers.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2]);
      add_corner(order[i - 1]);
      add_corner(order[i]);
    }
    for (std::size_t i = 0; i < vertices; ++i) {
      part.vertices.push_back(glm::make_vec3(&numbers.coordinates[3 * i]));
    }
    require_within_mesh_limits(part.vertices.size(), part.indices.size());
  }

  const tinygltf::Model& model_;
  const MeshWorkMeter& on_work_;
  GltfData data_;
  // Each is decoded once, however often it is placed.
  std::map<int, FileMesh> read_meshes_;
  FileMesh mesh_;
  std::size_t primitives_ = 0;
};

}  // namespace

FileMesh read_gltf(std::string_view bytes, const std::filesystem::path& folder,
                   const MeshFileReader& read, const MeshWorkMeter& on_work) {
  const tinygltf::Model model = read_gltf_model(bytes, folder, read);
  return SceneFlattener(model, on_work).flatten();
}

}  // namespace gasworks::content
