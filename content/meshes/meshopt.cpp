// Decodes a buffer view with meshoptimizer, which asserts what is checked here first.
#include <meshoptimizer.h>

#include "content/meshes/compression.h"

namespace gasworks::content {
namespace {

using MeshoptCodec = int (*)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
using MeshoptFilter = void (*)(void*, std::size_t, std::size_t);

void require_stride(bool fits, const std::string& user, const MeshoptLayout& layout,
                    const std::string& place) {
  if (fits) return;
  throw MeshProblem(place + ": " + user + " cannot have a byteStride of " +
                    std::to_string(layout.stride));
}

MeshoptCodec meshopt_codec(const MeshoptLayout& layout, const std::string& place) {
  const std::size_t stride = layout.stride;
  if (layout.mode == "ATTRIBUTES") {
    require_stride(stride > 0 && stride <= 256 && stride % 4 == 0, layout.mode, layout, place);
    return meshopt_decodeVertexBuffer;
  }
  if (layout.mode != "TRIANGLES" && layout.mode != "INDICES") {
    throw MeshProblem(place + ".mode must be ATTRIBUTES, TRIANGLES or INDICES");
  }
  require_stride(stride == 2 || stride == 4, layout.mode, layout, place);
  if (layout.mode == "INDICES") return meshopt_decodeIndexSequence;
  if (layout.count % 3 != 0) throw MeshProblem(place + ".count must be 3 for each triangle");
  return meshopt_decodeIndexBuffer;
}

// Null if there is none.
MeshoptFilter meshopt_filter(const MeshoptLayout& layout, const std::string& place) {
  if (layout.filter == "NONE") return nullptr;
  if (layout.filter == "OCTAHEDRAL") {
    require_stride(layout.stride == 4 || layout.stride == 8, layout.filter, layout, place);
    return meshopt_decodeFilterOct;
  }
  if (layout.filter == "QUATERNION") {
    require_stride(layout.stride == 8, layout.filter, layout, place);
    return meshopt_decodeFilterQuat;
  }
  if (layout.filter == "EXPONENTIAL") {
    require_stride(layout.stride % 4 == 0, layout.filter, layout, place);
    return meshopt_decodeFilterExp;
  }
  throw MeshProblem(place + ".filter must be NONE, OCTAHEDRAL, QUATERNION or EXPONENTIAL");
}

}  // namespace

std::vector<unsigned char> decode_meshopt(MeshBytes bytes, const MeshoptLayout& layout,
                                          const std::string& place, DecodingAllowance& allowance) {
  const MeshoptCodec codec = meshopt_codec(layout, place);
  const MeshoptFilter filter = meshopt_filter(layout, place);
  if (layout.count == 0) return {};
  allowance.spend(std::uint64_t{layout.count} * layout.stride, place);
  std::vector<unsigned char> decoded(layout.count * layout.stride);
  const int result = codec(decoded.data(), layout.count, layout.stride, bytes.data(), bytes.size());
  if (result == -1) {
    throw MeshProblem(place +
                      ": the data is damaged, or of a newer meshopt than is read; export it with "
                      "EXT_meshopt_compression");
  }
  if (result != 0) throw MeshProblem(place + ": the data is damaged or cut short");
  if (filter != nullptr) filter(decoded.data(), layout.count, layout.stride);
  return decoded;
}

}  // namespace gasworks::content
