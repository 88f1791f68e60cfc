#include "content/meshes/gltf_data.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <numeric>

#include "content/meshes/gltf_model.h"

namespace gasworks::content {
namespace {

constexpr AccessorUse kVertexPositions{"positions", 3, kMaxMeshVertices};
constexpr AccessorUse kVertexIndices{"indices", 1, kMaxMeshVertices};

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

// How an accessor, or a part of a sparse one, lies in its buffer view.
struct ElementLayout {
  std::size_t offset = 0;
  std::size_t stride = 0;  // Zero if there are no gaps.
  std::size_t count = 0;
  std::size_t width = 1;
  int component_type = 0;
  bool normalized = false;
};

std::vector<double> read_elements(MeshBytes view, const ElementLayout& layout,
                                  const std::string& name) {
  if (layout.count == 0) return {};
  const ComponentFormat format = component_format(layout.component_type, name);
  const std::size_t size = layout.width * format.size;
  const std::size_t stride = layout.stride != 0 ? layout.stride : size;
  if (layout.offset > view.size() ||
      (layout.count - 1) * stride + size > view.size() - layout.offset) {
    throw MeshProblem(name + " runs past the end of its buffer view");
  }
  const unsigned char* first = view.data() + layout.offset;
  std::vector<double> numbers(layout.count * layout.width);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] = format.read(first + i / layout.width * stride + i % layout.width * format.size,
                             layout.normalized);
  }
  return numbers;
}

MeshBytes part_of_buffer(const tinygltf::Model& model, int buffer, std::size_t offset,
                         std::size_t length, const std::string& place) {
  const MeshBytes bytes = gltf_entry(model.buffers, "buffers", buffer).data;
  if (offset > bytes.size() || length > bytes.size() - offset) {
    throw MeshProblem(place + " runs past the end of " + gltf_name("buffers", buffer) +
                      ", which has " + std::to_string(bytes.size()) + " bytes");
  }
  return bytes.subspan(offset, length);
}

std::vector<unsigned char> decode_meshopt_view(const tinygltf::Model& model,
                                               const tinygltf::Value& extension,
                                               const std::string& place,
                                               DecodingAllowance& allowance) {
  const auto number = [&](const char* key) { return gltf_whole_number(extension, key, place); };
  const auto word = [&](const char* key, const char* if_absent) {
    return extension.Has(key) ? extension.Get(key).Get<std::string>() : if_absent;
  };
  const int buffer = number("buffer");
  const int offset = gltf_whole_number(extension, "byteOffset", place, 0);
  const MeshBytes bytes = part_of_buffer(model, buffer, offset, number("byteLength"), place);
  const MeshoptLayout layout{static_cast<std::size_t>(number("count")),
                             static_cast<std::size_t>(number("byteStride")), word("mode", ""),
                             word("filter", "NONE")};
  return decode_meshopt(bytes, layout, place, allowance);
}

}  // namespace

MeshBytes GltfData::view(int index) {
  const std::string name = gltf_name("bufferViews", index);
  const auto& entry = gltf_entry(model_.bufferViews, "bufferViews", index);
  const bool has_plain_copy = !gltf_entry(model_.buffers, "buffers", entry.buffer).data.empty();
  for (const char* key : kMeshoptExtensions) {
    const auto extension = entry.extensions.find(key);
    if (has_plain_copy || extension == entry.extensions.end()) continue;
    const auto [decoded, first_use] = decoded_views_.try_emplace(index);
    if (first_use) {
      decoded->second =
          decode_meshopt_view(model_, extension->second, name + '.' + key, allowance_);
    }
    return decoded->second;
  }
  return part_of_buffer(model_, entry.buffer, entry.byteOffset, entry.byteLength, name);
}

std::vector<double> GltfData::read(int index, const AccessorUse& use) {
  const std::string name = gltf_name("accessors", index);
  const tinygltf::Accessor& accessor = gltf_entry(model_.accessors, "accessors", index);
  // tinygltf numbers VEC3 and VEC4 by their widths.
  if (accessor.type != (use.width == 1 ? TINYGLTF_TYPE_SCALAR : static_cast<int>(use.width))) {
    throw MeshProblem(name + " holds " + use.what + ", so it must be " +
                      (use.width == 1 ? "SCALAR" : "VEC" + std::to_string(use.width)));
  }
  if (accessor.count > use.most) {
    throw MeshProblem(name + " has more than " + std::to_string(use.most) + ' ' + use.what +
                      "; export a simpler mesh for collision");
  }
  std::vector<double> numbers;
  if (accessor.bufferView >= 0) {
    const MeshBytes bytes = view(accessor.bufferView);
    numbers =
        read_elements(bytes,
                      {accessor.byteOffset, model_.bufferViews[accessor.bufferView].byteStride,
                       accessor.count, use.width, accessor.componentType, accessor.normalized},
                      name);
  } else if (accessor.sparse.isSparse) {
    numbers.resize(accessor.count * use.width);
  } else {
    throw MeshProblem(name + " has no data; if it is compressed, use Draco or meshopt");
  }
  apply_sparse(index, use.width, numbers);
  return numbers;
}

void GltfData::apply_sparse(int index, std::size_t width, std::vector<double>& numbers) {
  const tinygltf::Accessor& accessor = model_.accessors[index];
  const auto& sparse = accessor.sparse;
  if (!sparse.isSparse) return;
  const std::string name = gltf_name("accessors", index) + ".sparse";
  const std::size_t elements = numbers.size() / width;
  // A negative count or offset becomes one that is too large.
  const auto count = static_cast<std::size_t>(sparse.count);
  if (count > elements) {
    throw MeshProblem(name + ".count is more than the accessor's " + std::to_string(elements));
  }
  const std::vector<double> places =
      read_elements(view(sparse.indices.bufferView),
                    {static_cast<std::size_t>(sparse.indices.byteOffset), 0, count, 1,
                     sparse.indices.componentType},
                    name + ".indices");
  const std::vector<double> values =
      read_elements(view(sparse.values.bufferView),
                    {static_cast<std::size_t>(sparse.values.byteOffset), 0, count, width,
                     accessor.componentType, accessor.normalized},
                    name + ".values");
  for (std::size_t i = 0; i < count; ++i) {
    if (!(places[i] >= 0 && places[i] < static_cast<double>(elements))) {
      throw MeshProblem(name + ".indices names an element beyond the accessor's " +
                        std::to_string(elements));
    }
    std::copy_n(&values[i * width], width, &numbers[static_cast<std::size_t>(places[i]) * width]);
  }
}

PrimitiveNumbers GltfData::read(const tinygltf::Primitive& primitive, const std::string& place) {
  const int positions = primitive.attributes.at("POSITION");
  const auto is_plain = [&](int index) {
    return gltf_entry(model_.accessors, "accessors", index).bufferView >= 0;
  };
  const auto draco = primitive.extensions.find("KHR_draco_mesh_compression");
  if (draco != primitive.extensions.end() &&
      !(is_plain(positions) && (primitive.indices == -1 || is_plain(primitive.indices)))) {
    return read_draco(draco->second, positions, place + '.' + draco->first);
  }
  PrimitiveNumbers numbers{read(positions, kVertexPositions), {}, primitive.mode};
  if (primitive.indices != -1) {
    numbers.order = read(primitive.indices, kVertexIndices);
  } else {
    numbers.order.resize(numbers.coordinates.size() / 3);
    std::iota(numbers.order.begin(), numbers.order.end(), 0.0);
  }
  return numbers;
}

PrimitiveNumbers GltfData::read_draco(const tinygltf::Value& extension, int positions,
                                      const std::string& place) {
  if (!extension.Has("attributes")) throw MeshProblem(place + " has no attributes");
  const int id = gltf_whole_number(extension.Get("attributes"), "POSITION", place + ".attributes");
  DracoTriangles triangles =
      decode_draco(view(gltf_whole_number(extension, "bufferView", place)), id,
                   model_.accessors[positions].normalized, place, allowance_);
  apply_sparse(positions, 3, triangles.coordinates);
  // Draco gives a list of triangles even where the primitive says that it is a strip.
  return {std::move(triangles.coordinates), std::move(triangles.corners), TINYGLTF_MODE_TRIANGLES};
}

}  // namespace gasworks::content
