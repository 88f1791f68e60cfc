// The two ways in which glTF compresses geometry. Both throw MeshProblem, starting with `place`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "content/meshes/formats.h"

namespace gasworks::content {

using MeshBytes = std::span<const unsigned char>;

// One file may decompress into as much as its buffers could have held.
class DecodingAllowance {
 public:
  explicit DecodingAllowance(const MeshWorkMeter& on_work) : on_work_(on_work) {}

  // Call it before the memory is taken.
  void spend(std::uint64_t bytes, const std::string& place) {
    if (bytes > left_) {
      throw MeshProblem(place +
                        ": with this the file decompresses to more than 256 MiB; export a simpler "
                        "mesh for collision");
    }
    left_ -= bytes;
    on_work_(bytes / 4);
  }

 private:
  const MeshWorkMeter& on_work_;
  std::size_t left_ = kMaxMeshFileBytes;
};

// As the extension states it.
struct MeshoptLayout {
  std::size_t count = 0;
  std::size_t stride = 0;
  std::string mode;
  std::string filter;
};

std::vector<unsigned char> decode_meshopt(MeshBytes bytes, const MeshoptLayout& layout,
                                          const std::string& place, DecodingAllowance& allowance);

struct DracoTriangles {
  std::vector<double> coordinates;  // Three for each vertex.
  std::vector<double> corners;      // Three vertices for each triangle.
};

// `positions` is the id of their attribute. If they are `normalized`, integers are fractions.
DracoTriangles decode_draco(MeshBytes bytes, int positions, bool normalized,
                            const std::string& place, DecodingAllowance& allowance);

}  // namespace gasworks::content
