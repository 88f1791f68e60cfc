// Flattens a glTF scene into triangles.

#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <limits>
#include <numeric>

#include "server/content/meshes/formats.h"
#include "server/content/meshes/gltf_model.h"

namespace gasworks::content {
namespace {

std::string gltf_name(const char* list, int index) {
  return std::string(list) + '[' + std::to_string(index) + ']';
}

template <class Entry>
const Entry& gltf_entry(const std::vector<Entry>& entries, const char* list, int index) {
  if (index < 0 || static_cast<std::size_t>(index) >= entries.size()) {
    throw MeshProblem(gltf_name(list, index) + " is named but does not exist");
  }
  return entries[index];
}

template <class Number>
double read_component(const unsigned char* bytes, bool normalized) {
  Number value{};
  std::memcpy(&value, bytes, sizeof value);
  if (!normalized) return value;
  return std::max(static_cast<double>(value) / std::numeric_limits<Number>::max(), -1.0);
}

struct ComponentFormat {
  std::size_t size;
  double (*read)(const unsigned char*, bool);
};

ComponentFormat component_format(int type, const std::string& name) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
      return {1, read_component<std::int8_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
      return {1, read_component<std::uint8_t>};
    case TINYGLTF_COMPONENT_TYPE_SHORT:
      return {2, read_component<std::int16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
      return {2, read_component<std::uint16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
      return {4, read_component<std::uint32_t>};
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
      return {4,
              [](const unsigned char* bytes, bool) { return read_component<float>(bytes, false); }};
    default:
      throw MeshProblem(name + " has a componentType that glTF does not allow");
  }
}

// All the numbers of an accessor whose elements have `width` of them: 1 or 3.
std::vector<double> read_accessor(const tinygltf::Model& model, int index, std::size_t width) {
  const std::string name = gltf_name("accessors", index);
  const tinygltf::Accessor& accessor = gltf_entry(model.accessors, "accessors", index);
  if (accessor.sparse.isSparse || accessor.bufferView < 0) {
    throw MeshProblem(name + " is sparse or compressed; export the mesh with plain accessors");
  }
  if (accessor.type != (width == 1 ? TINYGLTF_TYPE_SCALAR : TINYGLTF_TYPE_VEC3)) {
    throw MeshProblem(name + (width == 1 ? " holds indices, so it must be SCALAR"
                                         : " holds positions, so it must be VEC3"));
  }
  require_within_mesh_limits(accessor.count, 0);
  const auto& view = gltf_entry(model.bufferViews, "bufferViews", accessor.bufferView);
  const auto& bytes = gltf_entry(model.buffers, "buffers", view.buffer).data;
  if (view.byteOffset > bytes.size() || view.byteLength > bytes.size() - view.byteOffset) {
    throw MeshProblem(gltf_name("bufferViews", accessor.bufferView) + " runs past the end of " +
                      gltf_name("buffers", view.buffer) + ", which has " +
                      std::to_string(bytes.size()) + " bytes");
  }
  if (accessor.count == 0) return {};
  const ComponentFormat format = component_format(accessor.componentType, name);
  const std::size_t stride = view.byteStride != 0 ? view.byteStride : width * format.size;
  if (accessor.byteOffset > view.byteLength ||
      (accessor.count - 1) * stride + width * format.size > view.byteLength - accessor.byteOffset) {
    throw MeshProblem(name + " runs past the end of its buffer view");
  }
  const unsigned char* first = bytes.data() + view.byteOffset + accessor.byteOffset;
  std::vector<double> numbers(accessor.count * width);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] =
        format.read(first + i / width * stride + i % width * format.size, accessor.normalized);
  }
  return numbers;
}

glm::dmat4 local_transform(const tinygltf::Node& node) {
  if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
  glm::dmat4 transform(1);
  if (const auto& q = node.rotation; q.size() == 4) {
    transform = glm::mat4_cast(glm::normalize(glm::dquat(q[3], q[0], q[1], q[2])));
  }
  for (int i = 0; i < 3; ++i) {
    if (node.scale.size() == 3) transform[i] *= node.scale[i];
    if (node.translation.size() == 3) transform[3][i] = node.translation[i];
  }
  return transform;
}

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
      : model_(model), on_work_(on_work) {}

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
      if (node.mesh != -1) add_mesh(node.mesh, transform);
      for (const int child : node.children) pending.emplace_back(child, transform);
    }
    return std::move(mesh_);
  }

 private:
  void add_mesh(int index, const glm::dmat4& transform) {
    for (const auto& primitive : gltf_entry(model_.meshes, "meshes", index).primitives) {
      // Each counts as a vertex, so that many uses of many empty ones also meet the limit.
      require_within_mesh_limits(++primitives_, 0);
      on_work_(1);
      const auto positions = primitive.attributes.find("POSITION");
      const bool solid = primitive.mode >= TINYGLTF_MODE_TRIANGLES;
      if (!solid || positions == primitive.attributes.end()) continue;
      const std::vector<double> coordinates = read_accessor(model_, positions->second, 3);
      add_triangles(primitive, coordinates.size() / 3);
      for (std::size_t i = 0; i < coordinates.size(); i += 3) {
        mesh_.vertices.emplace_back(transform * glm::dvec4(glm::make_vec3(&coordinates[i]), 1));
      }
      require_within_mesh_limits(mesh_.vertices.size(), mesh_.indices.size());
    }
  }

  // Of vertices that are about to be added.
  void add_triangles(const tinygltf::Primitive& primitive, std::size_t vertices) {
    std::vector<double> order(vertices);
    std::iota(order.begin(), order.end(), 0.0);
    if (primitive.indices != -1) order = read_accessor(model_, primitive.indices, 1);
    on_work_(3 * vertices + order.size());
    const auto add_corner = [&](double vertex) {
      if (!(vertex >= 0 && vertex < static_cast<double>(vertices))) {
        throw MeshProblem(gltf_name("accessors", primitive.indices) +
                          " names a vertex beyond the " + std::to_string(vertices) +
                          " of its primitive");
      }
      mesh_.indices.push_back(mesh_.vertices.size() + static_cast<std::size_t>(vertex));
    };
    const std::size_t step = primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1;
    for (std::size_t i = 2; i < order.size(); i += step) {
      add_corner(order[primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2]);
      add_corner(order[i - 1]);
      add_corner(order[i]);
    }
  }

  const tinygltf::Model& model_;
  const MeshWorkMeter& on_work_;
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
