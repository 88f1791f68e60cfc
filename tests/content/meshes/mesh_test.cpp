// Reading OBJ, glTF and GLB: what comes out, and what is said of a bad file.

#include "content/meshes/mesh.h"

#include <gmock/gmock.h>

#include <array>
#include <cstdlib>
#include <map>

#include "tests/content/meshes/summarize.h"

namespace gasworks::content {
namespace {

using sim::Vec3;
using testing::ElementsAre;
using testing::HasSubstr;

using Files = std::map<std::string, std::string>;

Mesh load(const std::string& name, const Files& files, const MeshOptions& options = {}) {
  return load_mesh(name, options, [&](const std::filesystem::path& path) {
    if (!files.contains(path.string())) throw std::runtime_error("no such file");
    return files.at(path.string());
  });
}

Mesh load_obj(const std::string& text, const MeshOptions& options = {}) {
  return load("a.obj", {{"a.obj", text}}, options);
}

std::string error_of(const std::string& name, const std::string& bytes, Files files = {}) {
  files[name] = bytes;
  try {
    load(name, files);
  } catch (const MeshError& error) {
    return error.what();
  }
  return "it loaded";
}

double area_of(const Mesh& mesh) {
  double area = 0;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[i + n]]; };
    area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
  }
  return area;
}

template <class Number>
std::string bytes_of(std::initializer_list<Number> numbers) {
  return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number)};
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

constexpr const char* kTriangleObj = "v 1 2 3\nv 4 5 6\nv 7 8 0\nf 1 2 3\n";

// A unit square, with the indices of half of it.
std::string square_buffer() {
  return bytes_of<float>({0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1}) +
         bytes_of<std::uint16_t>({0, 1, 2, 0});
}

constexpr const char* kSquareGltf = R"({
  "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
  "images": [{"uri": "missing.png"}],
  "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
  "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                {"bufferView": 1, "componentType": 5123, "count": 3, "type": "SCALAR"}],
  "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 6}],
  "buffers": [{"uri": "my%20data+.bin", "byteLength": 56}]})";

Mesh load_square(const std::string& from, const std::string& to) {
  return load("maps/a.gltf", {{"maps/a.gltf", replaced(kSquareGltf, from, to)},
                              {"maps/my data+.bin", square_buffer()}});
}

std::string square_error(const std::string& from, const std::string& to) {
  return error_of("a.gltf", replaced(kSquareGltf, from, to), {{"my data+.bin", square_buffer()}});
}

std::string square_glb() {
  std::string json = replaced(kSquareGltf, R"("uri": "my%20data+.bin", )", "");
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const auto size = static_cast<std::uint32_t>(json.size());
  return "glTF" + bytes_of<std::uint32_t>({2, size + 84, size}) + "JSON" + json +
         bytes_of<std::uint32_t>({56, 0x004E4942}) + square_buffer();
}

}  // namespace

TEST(Obj, AxesUnitsAndOffsetGiveUnrealsFrame) {
  EXPECT_EQ(load_obj(kTriangleObj).vertices[0], Vec3(1, 3, 2));
  EXPECT_EQ(load_obj(kTriangleObj, {.up = UpAxis::kZ}).vertices[0], Vec3(1, -2, 3));
  EXPECT_EQ(load_obj(kTriangleObj, {.scale = 10, .at = {0, 0, 5}}).vertices[0], Vec3(10, 30, 25));
  EXPECT_EQ(
      to_json(summarize(load_obj(std::string(kTriangleObj) + "v 99 99 99\n", {.scale = 0.5}))),
      R"({"triangles": 1, "bounds": [[0.5, 0, 1], [3.5, 3, 4]]})");
}

TEST(Obj, ItReadsAsExportersAndEditorsSaveIt) {
  for (const char* text : {"\xEF\xBB\xBFv 1 2 3\r\nv 4 5 6\r\nv 7 8 0\r\nf 1 2 3",
                           "mtllib gone.mtl\nv\t+1.0  2e0 3 0.5 0.5 0.5 # red\nv 4 5 6\nv 7 8 "
                           "0\nvn 0 1 0\nf 1//1 2//1 3//1\n",
                           "v 1 2 3\nv 4 5 \\\n 6\nv 7 8 0\ng caf\xE9\nf -3/1 -2/1 -1/1\nl 1 2\n",
                           "f 1 2 3\nv 1 2 3\nv 4 5 6\nv 7 8 0\n"}) {
    EXPECT_THAT(load_obj(text).vertices, ElementsAre(Vec3(1, 3, 2), Vec3(4, 6, 5), Vec3(7, 0, 8)));
  }
}

TEST(Obj, AConcaveFaceKeepsItsOutlineFromAnyFirstCorner) {
  const std::string corners =
      "v 0 0 0\nv 3 0 0\nv 3 0 3\nv 2 0 3\nv 2 0 1\nv 1 0 1\nv 1 0 3\nv 0 0 3\n";
  for (int first = 0; first < 8; ++first) {
    std::string face = "f";
    for (int i = 0; i < 8; ++i) face += ' ' + std::to_string((first + i) % 8 + 1);
    const Mesh mesh = load_obj(corners + face);
    EXPECT_EQ(mesh.indices.size(), 18);
    EXPECT_EQ(area_of(mesh), 7);
  }
}

TEST(Obj, ABadFileIsRefusedWithItsLineAndCause) {
  const auto error = [](const char* more) {
    return error_of("a.obj", std::string(kTriangleObj) + more);
  };
  EXPECT_EQ(error("f 1 2 4"), "a.obj:5: the face names vertex 4, but the file has only 3");
  EXPECT_THAT(error("v 1,5 2 3"), HasSubstr("a.obj:5: \"1,5\" is not a finite number; OBJ needs"));
  EXPECT_THAT(error("v nan 2 3"), HasSubstr("not a finite number"));
  EXPECT_THAT(error("v 1 2"), HasSubstr("three coordinates"));
  EXPECT_THAT(error("f 0 1 2"), HasSubstr("names no vertex"));
  EXPECT_THAT(error("f 1 2 -4"), HasSubstr("names no vertex"));
  EXPECT_THAT(error("f 1 2"), HasSubstr("this one has 2"));
  EXPECT_THAT(error("V 1 2 3"), HasSubstr("not an OBJ statement"));
  EXPECT_THAT(error("v 1e6 0 0\nf 1 2 4"), HasSubstr("2.5 km"));
  EXPECT_EQ(error_of("a.obj", "v 1 2 3"), "a.obj: the file has no triangles");
  EXPECT_EQ(error_of("a.gltf", ""), "a.gltf: the file is empty");
  EXPECT_THAT(error_of("a.fbx", ""), HasSubstr(".obj, .gltf or .glb"));
  EXPECT_THAT(error_of("a.glb", "version https://git-lfs"), HasSubstr("git lfs pull"));
  EXPECT_THROW(load_mesh("no/such/file.obj"), MeshError);
}

TEST(Gltf, EveryContainerGivesTheSameTriangleInCentimetres) {
  const auto triangle = ElementsAre(Vec3(0, 0, 0), Vec3(100, 0, 0), Vec3(0, 100, 0));
  EXPECT_THAT(load_square("{", "{").vertices, triangle);
  EXPECT_THAT(load("A.GLB", {{"A.GLB", square_glb()}}).vertices, triangle);
  EXPECT_THAT(
      load_square("my%20data+.bin",
                  "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAA"
                  "AAAAAAAAAIA/AACAPwAAAAAAAIA/AAABAAIAAAA=")
          .vertices,
      triangle);
}

TEST(Gltf, ANodeIsScaledThenTurnedThenMovedWithinItsParent) {
  const Mesh mesh = load_square(R"([{"mesh": 0}])", R"([
      {"children": [1], "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]},
      {"mesh": 0, "scale": [2, 1, 1], "rotation": [0, 0.70710678, 0, 0.70710678], "translation": [1, 0, 0]},
      {"mesh": 0, "name": "in no scene"}])");
  ASSERT_EQ(mesh.vertices.size(), 3);
  EXPECT_LT(glm::distance(mesh.vertices[1], Vec3(100, -200, 500)), 1e-3);
}

TEST(Gltf, StripsFansAndInstancesAreTrianglesAndLinesAreNot) {
  EXPECT_EQ(area_of(load_square(R"("indices": 1)", R"("mode": 5)")), 10'000);
  EXPECT_THAT(load_square(R"("indices": 1)", R"("mode": 6)").indices,
              ElementsAre(0, 1, 2, 0, 2, 3));
  EXPECT_EQ(area_of(load_square(R"({"mesh": 0})", R"({"mesh": 0, "children": [1]}, {"mesh": 0})")),
            10'000);
  EXPECT_THAT(square_error(R"("indices": 1)", R"("mode": 1)"), HasSubstr("no triangles"));
}

TEST(Gltf, ABadFileIsRefusedWithItsPlaceAndCause) {
  const std::array<std::array<std::string, 3>, 13> cases{{
      {R"("bufferView": 0, )", "", "accessors[0] has no data"},
      {R"("indices": 1)", R"("indices": 9)", "accessors[9] is named but does not exist"},
      {"{", R"({"extras": )" + std::string(100'000, '['), "nests deeper than 64"},
      {R"("scenes")", "scenes", "line 2"},
      {"2.0", "1.0", "glTF 2.0"},
      {R"("mesh": 0)", R"("mesh": 7)", "meshes[7] is named but does not exist"},
      {R"("mesh": 0)", R"("children": [0])", "nodes[0] has two parents, or is its own ancestor"},
      {R"("mesh": 0)", R"("mesh": 0, "scale": 2)", "nodes[0].scale must be 3 numbers"},
      {R"("count": 4)", R"("count": 5)", "accessors[0] runs past the end"},
      {R"("count": 4)", R"("count": 2)", "accessors[1] names a vertex beyond the 2"},
      {R"("byteLength": 48)", R"("byteLength": 480)", "bufferViews[0] runs past the end"},
      {"my%20data+.bin", "other.bin", "its buffer other.bin: no such file"},
      {"my%20data+.bin", "/data.bin", "relative to this one"},
  }};
  for (const auto& [from, to, message] : cases)
    EXPECT_THAT(square_error(from, to), HasSubstr(message));
}

TEST(Gltf, AGlbCutShortOrDamagedAnywhereLoadsOrIsRefused) {
  const std::string whole = square_glb();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    EXPECT_THAT(error_of("a.glb", whole.substr(0, i)), testing::StartsWith("a.glb: "));
    std::string damaged = whole;
    damaged[i] = '9';
    EXPECT_THAT(error_of("a.glb", damaged),
                testing::AnyOf("it loaded", testing::StartsWith("a.glb: ")));
  }
}

TEST(Meshes, OneFarFromTheOriginIsToldItsWayBack) {
  const std::string far = "v 500000 0 0\nv 500200.25 0 0\nv 500000 0 400\nf 1 2 3\n";
  EXPECT_THAT(error_of("a.obj", far), HasSubstr("centre it with at: [-500100, -200, 0]"));
  EXPECT_EQ(load_obj(far, {.at = {-500100, -200, 0}}).vertices[1], Vec3(100.25, -200, 0));
  EXPECT_EQ(to_json(summarize_mesh_file("a.obj", [&](const auto&) { return std::string(far); })),
            R"({"triangles": 1, "bounds": [[500000, 0, 0], [500200.25, 400, 0]]})");
  EXPECT_THAT(error_of("a.obj", far + "v -9000 0 0\nf 1 2 4"), HasSubstr("]; check its scale"));
}

TEST(Gltf, ANodeFarFromTheOriginKeepsItsPrecision) {
  const std::string far =
      replaced(kSquareGltf, R"("mesh": 0)", R"("mesh": 0, "translation": [5000.0001, 0, 0])");
  const Mesh mesh = load("a.gltf", {{"a.gltf", far}, {"my data+.bin", square_buffer()}},
                         {.at = {-500'000, 0, 0}});
  EXPECT_NEAR(mesh.vertices[0].x, 0.01, 1e-6);
}

TEST(Meshes, ALevelTakesSeveralUpToItsLimit) {
  sim::LevelShape level;
  append_mesh(load_obj(kTriangleObj), level);
  append_mesh(load_obj(kTriangleObj), level);
  EXPECT_THAT(level.indices, ElementsAre(0, 1, 2, 3, 4, 5));
  level.indices.resize(std::size_t{3} * sim::kMaxLevelTriangles);
  EXPECT_THROW(append_mesh(load_obj(kTriangleObj), level), MeshError);
}

TEST(Meshes, RealFilesHaveTheirKnownTriangles) {
  const char* shared = std::getenv("GASWORKS_SHARED_DIR");
  if (shared == nullptr) GTEST_SKIP() << "GASWORKS_SHARED_DIR is not set";
  const auto folder = std::filesystem::path(shared) / "files" / "meshes";
  EXPECT_EQ(summarize(load_mesh(folder / "dungeon.obj")).triangles, 10'133);
  EXPECT_EQ(summarize(load_mesh(folder / "nav_test.obj")).triangles, 1'612);
  const MeshSummary tower = summarize(load_mesh(folder / "tower_small.glb"));
  EXPECT_EQ(tower.triangles, 3'974);
  // The file says that its accessors reach 6.73527 m along Y.
  EXPECT_NEAR(tower.max.z, 673.527, 0.01);
}

}  // namespace gasworks::content
