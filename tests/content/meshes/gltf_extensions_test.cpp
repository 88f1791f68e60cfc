// glTF that is compressed, quantized, sparse or instanced, as the libraries' own encoders write it.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <gmock/gmock.h>
#include <meshoptimizer.h>

#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "content/meshes/mesh.h"
#include "tests/content/meshes/summarize.h"

namespace gasworks::content {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

constexpr int kShorts = 5122;
constexpr int kIndices = 5125;
constexpr int kFloats = 5126;

constexpr std::array<float, 12> kCorners{0, 0, 0, 1, 0, 0, 0, 0, 2, 1, 0, 2};
constexpr std::array<unsigned, 6> kTwoTriangles{0, 1, 2, 2, 1, 3};
constexpr const char* kRectangle = R"({"triangles": 2, "bounds": [[0, 0, 0], [100, 200, 0]]})";

template <class Numbers>
std::string raw(const Numbers& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof numbers[0]};
}

// One node with one primitive.
struct GltfFile {
  Json json = Json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
      "meshes": [{"primitives": [{}]}], "buffers": [{"uri": "a.bin", "byteLength": 1}]})");
  std::string buffer;

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }

  std::size_t view(const std::string& bytes) {
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
    buffer += bytes;
    return json["bufferViews"].size() - 1;
  }

  std::size_t accessor(const char* type, int component, std::size_t count,
                       const std::string& bytes = "") {
    Json entry = {{"type", type}, {"componentType", component}, {"count", count}};
    if (!bytes.empty()) entry["bufferView"] = view(bytes);
    json["accessors"].push_back(entry);
    return json["accessors"].size() - 1;
  }

  // Its summary, or why it is refused.
  std::string result() const {
    try {
      return to_json(summarize(load_mesh("a.gltf", {}, [this](const std::filesystem::path& path) {
        if (path != "a.gltf" && path != "a.bin") throw std::runtime_error("no such file");
        return path == "a.bin" ? buffer : json.dump();
      })));
    } catch (const MeshError& error) {
      return error.what();
    }
  }

  std::string result_with(const std::string& pointer, const Json& value) const {
    GltfFile changed = *this;
    changed.json[Json::json_pointer(pointer)] = value;
    return changed.result();
  }
};

GltfFile rectangle(const std::string& positions, const std::string& indices, int type = kFloats) {
  GltfFile file;
  file.primitive()["attributes"]["POSITION"] = file.accessor("VEC3", type, 4, positions);
  file.primitive()["indices"] = file.accessor("SCALAR", kIndices, 6, indices);
  return file;
}

GltfFile draco_file(const std::string& stream, int id) {
  GltfFile file = rectangle("", "");
  file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {
      {"bufferView", file.view(stream)}, {"attributes", {{"POSITION", id}}}};
  return file;
}

// With texture coordinates before the positions, normals after them, and metadata.
GltfFile draco_rectangle(int method, int speed) {
  using Attribute = draco::GeometryAttribute;
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(2);
  for (const auto type : {Attribute::TEX_COORD, Attribute::POSITION, Attribute::NORMAL}) {
    const int id =
        builder.AddAttribute(type, type == Attribute::TEX_COORD ? 2 : 3, draco::DT_FLOAT32);
    for (std::size_t face = 0; face < 2; ++face) {
      const auto at = [&](std::size_t i) {
        return &kCorners[std::size_t{3} * kTwoTriangles[3 * face + i]];
      };
      builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), at(0), at(1), at(2));
    }
  }
  const std::unique_ptr<draco::Mesh> mesh = builder.Finalize();
  auto metadata = std::make_unique<draco::AttributeMetadata>();
  metadata->AddEntryString("name", "floor");
  metadata->AddSubMetadata("more", std::make_unique<draco::Metadata>());
  mesh->AddAttributeMetadata(1, std::move(metadata));
  draco::Encoder encoder;
  encoder.SetEncodingMethod(method);
  encoder.SetSpeedOptions(speed, speed);
  // A grid of 1 m, which the corners are on.
  const std::array<float, 3> origin{};
  encoder.SetAttributeExplicitQuantization(Attribute::POSITION, 8, 3, origin.data(), 255);
  encoder.SetAttributeQuantization(Attribute::TEX_COORD, 10);
  encoder.SetAttributeQuantization(Attribute::NORMAL, 8);
  draco::EncoderBuffer out;
  EXPECT_TRUE(encoder.EncodeMeshToBuffer(*mesh, &out).ok());
  return draco_file({out.data(), out.size()}, 1);
}

void mark_as_meshopt(GltfFile& file, std::size_t index, Json layout) {
  Json& view = file.json["bufferViews"][index];
  layout.update(view);
  view = {{"buffer", 1}, {"byteLength", 48}, {"extensions", {{"EXT_meshopt_compression", layout}}}};
  file.json["buffers"][1] = Json::parse(
      R"({"byteLength": 48, "extensions": {"EXT_meshopt_compression": {"fallback": true}}})");
}

GltfFile meshopt_rectangle(const std::string& index_mode, const std::string& filter) {
  std::array<float, 12> corners = kCorners;
  if (filter == "EXPONENTIAL") meshopt_encodeFilterExp(corners.data(), 4, 12, 15, kCorners.data());
  std::vector<unsigned char> vertices(meshopt_encodeVertexBufferBound(4, 12));
  vertices.resize(
      meshopt_encodeVertexBuffer(vertices.data(), vertices.size(), corners.data(), 4, 12));
  std::vector<unsigned char> indices(256);
  indices.resize(
      index_mode == "TRIANGLES"
          ? meshopt_encodeIndexBuffer(indices.data(), indices.size(), kTwoTriangles.data(), 6)
          : meshopt_encodeIndexSequence(indices.data(), indices.size(), kTwoTriangles.data(), 6));
  GltfFile file = rectangle(raw(vertices), raw(indices));
  mark_as_meshopt(file, 0,
                  {{"mode", "ATTRIBUTES"}, {"count", 4}, {"byteStride", 12}, {"filter", filter}});
  mark_as_meshopt(file, 1, {{"mode", index_mode}, {"count", 6}, {"byteStride", 4}});
  return file;
}

TEST(Draco, EveryMethodAndSpeedGivesTheMesh) {
  for (const int method : {draco::MESH_SEQUENTIAL_ENCODING, draco::MESH_EDGEBREAKER_ENCODING}) {
    for (int speed = 0; speed <= 10; ++speed) {
      EXPECT_EQ(draco_rectangle(method, speed).result(), kRectangle) << method << ' ' << speed;
    }
  }
}

TEST(Draco, CountsPastTheLimitsAreRefusedBeforeDecoding) {
  const std::string start("DRACO\2\2\1\1\0\0\0\3", 13);  // Edgebreaker, with three vertices.
  EXPECT_THAT(draco_file(start + "\xFF\xFF\xFF\x7F\1", 0).result(),
              HasSubstr("more than 2000000 triangles"));
  // A million triangles, with 255 tables of seams.
  EXPECT_THAT(draco_file(start + "\xC0\x84\x3D\xFF", 0).result(),
              HasSubstr("decompresses to more than 256 MiB"));
}

TEST(Draco, ABadStreamIsRefusedWithItsPlace) {
  const GltfFile file = draco_rectangle(draco::MESH_EDGEBREAKER_ENCODING, 7);
  for (std::size_t size = 1; size < file.buffer.size(); ++size) {
    EXPECT_THAT(
        file.result_with("/bufferViews/0/byteLength", size),
        HasSubstr("meshes[0].primitives[0].KHR_draco_mesh_compression: the data is damaged"));
  }
  EXPECT_THAT(draco_file(file.buffer, 9).result(), HasSubstr("no positions with the id 9"));
}

TEST(Draco, APlainCopyIsPreferred) {
  GltfFile file = rectangle(raw(kCorners), raw(kTwoTriangles));
  file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", 99}};
  EXPECT_EQ(file.result(), kRectangle);
}

TEST(Meshopt, EveryModeGivesTheMeshWithoutItsFallbackFile) {
  EXPECT_EQ(meshopt_rectangle("TRIANGLES", "NONE").result(), kRectangle);
  EXPECT_EQ(meshopt_rectangle("INDICES", "EXPONENTIAL").result_with("/buffers/1/uri", "gone.bin"),
            kRectangle);
}

TEST(Meshopt, ABadViewIsRefusedWithItsPlaceAndCause) {
  const auto error = [file = meshopt_rectangle("TRIANGLES", "NONE")](int view, const char* key,
                                                                     const Json& value) {
    return file.result_with(
        "/bufferViews/" + std::to_string(view) + "/extensions/EXT_meshopt_compression/" + key,
        value);
  };
  EXPECT_THAT(error(0, "count", 2'000'000'000), HasSubstr("decompresses to more than 256 MiB"));
  EXPECT_THAT(error(0, "count", "4"),
              HasSubstr("bufferViews[0].EXT_meshopt_compression.count must be a whole number"));
  EXPECT_THAT(error(0, "byteStride", 6), HasSubstr("cannot have a byteStride of 6"));
  EXPECT_THAT(error(0, "filter", "QUATERNION"), HasSubstr("cannot have a byteStride of 12"));
  EXPECT_THAT(error(0, "mode", 1), HasSubstr("mode must be"));
  EXPECT_THAT(error(0, "byteLength", 20), HasSubstr("damaged"));
  EXPECT_THAT(error(0, "byteLength", 9'999), HasSubstr("runs past the end of buffers[0]"));
  EXPECT_THAT(error(1, "count", 5), HasSubstr("3 for each triangle"));
  EXPECT_THAT(error(1, "count", 3), HasSubstr("bufferViews[1]"));
}

TEST(Quantization, IntegersAreWholeOrFractions) {
  GltfFile file = rectangle(
      raw(std::array<std::int16_t, 16>{0, 0, 0, 9, 32767, 0, 0, 9, 0, 0, -32767, 9, 0, 0, 0, 9}),
      raw(kTwoTriangles), kShorts);
  file.json["bufferViews"][0]["byteStride"] = 8;
  EXPECT_THAT(file.result_with("/accessors/0/normalized", true),
              HasSubstr("[[0, -100, 0], [100, 0, 0]]"));
  EXPECT_THAT(file.result_with("/nodes/0/scale", {0.01, 0.01, 0.01}),
              HasSubstr("[[0, -32767, 0], [32767, 0, 0]]"));
}

TEST(Sparse, ValuesReplaceThoseOfTheViewOrZeros) {
  GltfFile file = rectangle(raw(kCorners), raw(kTwoTriangles));
  file.json["accessors"][0]["sparse"] = {
      {"count", 1},
      {"indices", {{"bufferView", 1}, {"byteOffset", 20}, {"componentType", kIndices}}},
      {"values", {{"bufferView", file.view(raw(std::array<float, 3>{0, 5, 0}))}}}};
  EXPECT_THAT(file.result(), HasSubstr("[[0, 0, 0], [100, 200, 500]]"));
  EXPECT_THAT(file.result_with("/accessors/0/count", 3), HasSubstr("beyond the accessor's 3"));
  EXPECT_THAT(file.result_with("/accessors/0/sparse/count", -1), HasSubstr("sparse.count is more"));
  EXPECT_THAT(file.result_with("/accessors/0/sparse/values/byteOffset", -4),
              HasSubstr("accessors[0].sparse.values runs past the end"));
  file.json["accessors"][0].erase("bufferView");
  EXPECT_THAT(file.result(), HasSubstr("[[0, 0, 0], [0, 0, 500]]"));
  EXPECT_THAT(file.result_with("/accessors/0/count", 1'000'000'000),
              HasSubstr("more than 6000000"));
}

TEST(Instancing, EachCopyIsPlacedWithinItsNodeAndChildrenAreNotCopied) {
  GltfFile file = rectangle(raw(kCorners), raw(kTwoTriangles));
  file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
      {"TRANSLATION",
       file.accessor("VEC3", kFloats, 2, raw(std::array<float, 6>{0, 1, 0, -5, 1, 0}))},
      {"ROTATION",
       file.accessor("VEC4", kFloats, 2, raw(std::array<float, 8>{0, 0, 0, 1, 0, 1, 0, 0}))},
      {"SCALE", file.accessor("VEC3", kFloats, 2, raw(std::array<float, 6>{1, 1, 1, 3, 1, 1}))}};
  file.json["nodes"][0]["scale"] = {2, 1, 1};
  EXPECT_EQ(file.result(), R"({"triangles": 4, "bounds": [[-1600, -200, 100], [200, 200, 100]]})");
  file.json["nodes"][0]["children"] = {1};
  EXPECT_THAT(file.result_with("/nodes/1/mesh", 0), HasSubstr(R"("triangles": 6)"));
  file.json["nodes"][0].erase("children");
  EXPECT_THAT(file.result_with("/accessors/4/count", 1),
              HasSubstr("nodes[0].EXT_mesh_gpu_instancing has 2 instances, but its SCALE has 1"));
}

TEST(Instancing, CopiesCountTowardTheTriangleLimit) {
  GltfFile file = rectangle(raw(kCorners), raw(kTwoTriangles));
  file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["SCALE"] =
      file.accessor("VEC3", kShorts, 1'000'001, std::string(6'000'006, '\0'));
  EXPECT_THAT(file.result(), HasSubstr("more than 2000000 triangles"));
}

TEST(Meshes, RealCompressedFilesHaveTheirKnownTriangles) {
  const char* shared = std::getenv("GASWORKS_SHARED_DIR");
  if (shared == nullptr) GTEST_SKIP() << "GASWORKS_SHARED_DIR is not set";
  const auto folder = std::filesystem::path(shared) / "faults" / "files";
  const MeshSummary tower = summarize(load_mesh(folder / "tower_meshopt.glb"));
  EXPECT_EQ(tower.triangles, 3'093);
  // Each top is where the file's node puts a coordinate of 1.
  EXPECT_NEAR(tower.max.z, 673.527, 0.01);
  const MeshSummary sphere = summarize(load_mesh(folder / "sphere_draco.glb"));
  EXPECT_EQ(sphere.triangles, 30'720);
  EXPECT_NEAR(sphere.max.z, 93.031, 0.01);
}

}  // namespace
}  // namespace gasworks::content
