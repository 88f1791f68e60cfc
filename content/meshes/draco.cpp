// Decodes a primitive with Draco. It takes whatever memory a stream asks for, so each count is held
// to the limits before it acts on it.
#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>

#include "content/meshes/compression.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kDracoHeaderBytes = 11;

// Reads ahead of the decoder.
class DracoPreview {
 public:
  DracoPreview(MeshBytes bytes, const std::string& place) : place_(place) {
    buffer_.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    require(draco::PointCloudDecoder::DecodeHeader(&buffer_, &header_).ok());
    if (header_.encoder_type != draco::TRIANGULAR_MESH) {
      throw MeshProblem(place + ": the data is a cloud of points, not a mesh");
    }
    if (header_.version_major != 2 || header_.version_minor != 2) {
      throw MeshProblem(place + ": the data is of Draco's format " +
                        std::to_string(header_.version_major) + '.' +
                        std::to_string(header_.version_minor) + ", and glTF's is 2.2");
    }
    require(is_sequential() || header_.encoder_method == draco::MESH_EDGEBREAKER_ENCODING);
    if ((header_.flags & METADATA_FLAG_MASK) != 0) skip_metadata();
    // Metadata is left out, as its decoder can take thousands of times its size.
    stream_.assign(bytes.begin(), bytes.begin() + kDracoHeaderBytes);
    stream_[kDracoHeaderBytes - 2] = stream_[kDracoHeaderBytes - 1] = 0;
    stream_.append(buffer_.data_head(), buffer_.remaining_size());
  }

  bool is_sequential() const { return header_.encoder_method == draco::MESH_SEQUENTIAL_ENCODING; }
  const std::string& stream() const { return stream_; }

  void pay_for_connectivity(DecodingAllowance& allowance) {
    std::uint64_t faces = 0;
    std::uint64_t vertices = 0;
    std::uint64_t seam_tables = 0;
    if (is_sequential()) {
      faces = count();
      vertices = count();
    } else {
      byte();  // The kind of traversal.
      vertices = count();
      faces = count();
      seam_tables = byte();
    }
    require_within_mesh_limits(vertices, 3 * faces);
    allowance.spend(3 * faces * (4 + 4 * seam_tables), place_);
  }

 private:
  void require(bool holds) const {
    if (!holds) throw MeshProblem(place_ + ": the data is damaged or cut short");
  }

  std::uint8_t byte() {
    std::uint8_t value = 0;
    require(buffer_.Decode(&value));
    return value;
  }

  std::uint32_t count() {
    std::uint32_t value = 0;
    require(draco::DecodeVarint(&value, &buffer_));
    return value;
  }

  void skip(std::int64_t bytes) {
    require(bytes <= buffer_.remaining_size());
    buffer_.Advance(bytes);
  }

  // A tree for each of some attributes, after its id, and then one for the mesh.
  void skip_metadata() {
    for (std::uint32_t attributes = count(); attributes > 0; --attributes) {
      count();
      skip_metadata_tree();
    }
    skip_metadata_tree();
  }

  // A branch is its named values and then its named branches.
  void skip_metadata_tree() {
    for (std::uint64_t branches = 1; branches > 0;) {
      for (std::uint32_t values = count(); values > 0; --values) {
        skip(byte());
        skip(count());
      }
      branches = branches - 1 + count();
      if (branches > 0) skip(byte());
    }
  }

  const std::string& place_;
  draco::DecoderBuffer buffer_;
  draco::DracoHeader header_{};
  std::string stream_;
};

// Stops once it has the positions, which mostly come before normals and texture coordinates.
template <class Method>
class PositionDecoder final : public Method {
 public:
  PositionDecoder(std::uint32_t positions, const std::string& place, DecodingAllowance& allowance)
      : positions_(positions), place_(place), allowance_(allowance) {}

 private:
  bool DecodeAllAttributes() override {
    draco::PointCloud& cloud = *this->point_cloud();
    for (int i = 0; i < this->num_attributes_decoders(); ++i) {
      auto& group = const_cast<draco::AttributesDecoderInterface&>(*this->attributes_decoder(i));
      bool has_positions = false;
      for (int j = 0; j < group.GetNumAttributes(); ++j) {
        draco::PointAttribute& attribute = *cloud.attribute(group.GetAttributeId(j));
        allowance_.spend(std::uint64_t{cloud.num_points()} * attribute.byte_stride(), place_);
        has_positions = has_positions || attribute.unique_id() == positions_;
        // The predictors that build on positions have counts that Draco does not check. Encoders
        // put them in later groups, and here they now find no positions and refuse.
        attribute.set_attribute_type(draco::GeometryAttribute::GENERIC);
      }
      if (!group.DecodeAttributes(this->buffer())) return false;
      if (has_positions) break;
    }
    return true;
  }

  std::uint32_t positions_;
  const std::string& place_;
  DecodingAllowance& allowance_;
};

DracoTriangles triangles_of(draco::Mesh& mesh, int id, bool normalized, const std::string& place) {
  const int index = mesh.GetAttributeIdByUniqueId(id);
  if (index < 0 || mesh.attribute(index)->num_components() != 3) {
    throw MeshProblem(place + ": the data has no positions with the id " + std::to_string(id));
  }
  draco::PointAttribute& positions = *mesh.attribute(index);
  positions.set_normalized(normalized);
  const auto require = [&place](bool holds) {
    if (!holds) throw MeshProblem(place + ": the data names a vertex that it does not have");
  };
  require(positions.is_mapping_identity() || positions.indices_map_size() >= mesh.num_points());
  DracoTriangles triangles;
  triangles.coordinates.resize(std::size_t{3} * mesh.num_points());
  for (std::size_t i = 0; i < mesh.num_points(); ++i) {
    const draco::AttributeValueIndex value = positions.mapped_index(draco::PointIndex(i));
    require(value.value() < positions.size() &&
            positions.ConvertValue(value, 3, &triangles.coordinates[3 * i]));
  }
  for (std::uint32_t i = 0; i < mesh.num_faces(); ++i) {
    for (const draco::PointIndex& corner : mesh.face(draco::FaceIndex(i))) {
      require(corner.value() < mesh.num_points());
      triangles.corners.push_back(corner.value());
    }
  }
  return triangles;
}

}  // namespace

DracoTriangles decode_draco(MeshBytes bytes, int positions, bool normalized,
                            const std::string& place, DecodingAllowance& allowance) {
  allowance.spend(bytes.size(), place);
  DracoPreview preview(bytes, place);
  preview.pay_for_connectivity(allowance);

  draco::DecoderBuffer buffer;
  buffer.Init(preview.stream().data(), preview.stream().size());
  draco::Mesh mesh;
  const draco::DecoderOptions options;
  const draco::Status status =
      preview.is_sequential()
          ? PositionDecoder<draco::MeshSequentialDecoder>(positions, place, allowance)
                .Decode(options, &buffer, &mesh)
          : PositionDecoder<draco::MeshEdgebreakerDecoder>(positions, place, allowance)
                .Decode(options, &buffer, &mesh);
  if (!status.ok()) {
    throw MeshProblem(
        place + ": the data is damaged or cut short; Draco says: " + status.error_msg_string());
  }
  return triangles_of(mesh, positions, normalized, place);
}

}  // namespace gasworks::content
