// Reads the numbers of a glTF file, be they plain, quantized, sparse or compressed.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "content/meshes/compression.h"

namespace tinygltf {
class Model;
class Value;
struct Primitive;
}  // namespace tinygltf

namespace gasworks::content {

struct AccessorUse {
  const char* what;   // For messages: "positions".
  std::size_t width;  // Numbers in an element: 1, 3 or 4.
  std::size_t most;   // Elements.
};

struct PrimitiveNumbers {
  std::vector<double> coordinates;  // Three for each vertex.
  std::vector<double> order;        // Not yet checked against the vertices.
  int mode = 0;
};

// Decompresses only what it is asked for, and prefers a plain copy if the file has one. Throws
// MeshProblem.
class GltfData {
 public:
  GltfData(const tinygltf::Model& model, const MeshWorkMeter& on_work)
      : model_(model), allowance_(on_work) {}

  // All the numbers of an accessor.
  std::vector<double> read(int index, const AccessorUse& use);
  // The primitive has a POSITION.
  PrimitiveNumbers read(const tinygltf::Primitive& primitive, const std::string& place);

 private:
  MeshBytes view(int index);
  void apply_sparse(int index, std::size_t width, std::vector<double>& numbers);
  PrimitiveNumbers read_draco(const tinygltf::Value& extension, int positions,
                              const std::string& place);

  const tinygltf::Model& model_;
  DecodingAllowance allowance_;
  std::map<int, std::vector<unsigned char>> decoded_views_;
};

}  // namespace gasworks::content
