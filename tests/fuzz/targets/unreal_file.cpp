// A file that a pack imports: Unreal's tag and curve files in any encoding, and meshes. The first
// byte of an input picks the file's extension.
#include "content/unreal/unreal_file.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "content/meshes/mesh.h"
#include "sim/geometry/level_geometry.h"
#include "tests/fuzz/targets/target.h"

namespace gasworks::fuzz {
namespace {

constexpr std::array<std::string_view, 7> kExtensions{".ini", ".csv",  ".json", ".txt",
                                                      ".obj", ".gltf", ".glb"};
constexpr std::size_t kFirstMeshExtension = 4;

template <class Number, std::size_t Size>
std::string bytes_of(const std::array<Number, Size>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

// What any buffer that a glTF file names holds: a square's corners, and its two triangles.
std::string square_buffer() {
  return bytes_of(std::array<float, 12>{0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1}) +
         bytes_of(std::array<std::uint16_t, 6>{0, 1, 2, 0, 2, 3});
}

std::string read_mesh(const std::string& name, std::string_view bytes) {
  sim::LevelShape shape;
  try {
    const auto read = [&](const std::filesystem::path& path) {
      return path == name ? std::string(bytes) : square_buffer();
    };
    content::to_json(content::summarize_mesh_file(name, read));
    content::append_mesh(content::load_mesh(name, {}, read), shape);
  } catch (const content::MeshError& error) {
    return error.what();
  }
  if (const sim::Problem problem = sim::check_shape(shape)) throw std::logic_error(*problem);
  const sim::LevelGeometry geometry(shape);
  geometry.cast_ray({10, 10, 500}, {0, 0, -1}, 1000);
  geometry.sweep_capsule({10, 10, 500}, {34, 88}, {0, 0, -1}, 1000);
  return "";
}

std::string read_tags_or_curves(const std::string& name, std::string_view bytes) {
  const content::UnrealFile file = content::read_unreal_file(name, bytes);
  std::string problems;
  for (const content::FileProblem& problem : file.problems) problems += describe(name, problem);
  if (content::has_errors(file.problems)) return problems;

  for (const content::ImportedCurve& curve : file.curves) {
    require(!curve.keys.empty(), "a curve has no key");
    for (std::size_t i = 0; i < curve.keys.size(); ++i) {
      require(std::isfinite(curve.keys[i].x + curve.keys[i].y), "a key is not finite");
      require(i == 0 || curve.keys[i - 1].x < curve.keys[i].x, "a curve's keys do not rise");
    }
  }
  const bool empty = content::inspect_json(file).empty() ||
                     (file.tags.empty() && file.redirects.empty() && file.curves.empty());
  return empty ? "it holds nothing" : "";
}

std::string run_unreal_file(std::string_view input) {
  if (input.empty()) return "it is empty";
  const std::size_t extension = static_cast<unsigned char>(input.front()) % kExtensions.size();
  const std::string name = "file" + std::string(kExtensions[extension]);
  return extension >= kFirstMeshExtension ? read_mesh(name, input.substr(1))
                                          : read_tags_or_curves(name, input.substr(1));
}

// Each byte becomes the character of that number.
std::string as_utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

std::string as_glb(std::string json) {
  const std::string uri = R"("uri": "square.bin",)";
  json.erase(json.find(uri), uri.size());
  json.resize((json.size() + 3) / 4 * 4, ' ');
  const std::string buffer = square_buffer();
  const auto size = [](std::size_t bytes) {
    return bytes_of(std::array{static_cast<std::uint32_t>(bytes)});
  };
  return "glTF" + size(2) + size(28 + json.size() + buffer.size()) + size(json.size()) + "JSON" +
         json + size(buffer.size()) + std::string("BIN\0", 4) + buffer;
}

std::vector<Input> unreal_file_seeds() {
  std::vector<Input> seeds;
  const auto add = [&](const std::string& name, const std::string& bytes) {
    const auto* extension =
        std::find(kExtensions.begin(), kExtensions.end(), name.substr(name.rfind('.')));
    seeds.push_back({name, static_cast<char>(extension - kExtensions.begin()) + bytes});
  };
  for (const auto& [name, bytes] : inputs_in("tests/fuzz/seeds/unreal_file")) {
    add(name, bytes);
    if (name == "square.gltf") add("square.glb", as_glb(bytes));
    if (name == "tags.ini") add("utf16-" + name, "\xFF\xFE" + as_utf16(bytes, false));
    if (name == "curves.csv") add("utf16-" + name, as_utf16(bytes, true));
    if (name == "tags.json") add("marked-" + name, "\xEF\xBB\xBF" + bytes);
    if (name == "tags.csv") add("windows-1252-" + name, bytes + "9,State.Caf\xE9,\x80\r\n");
  }
  return seeds;
}

}  // namespace

const Target kUnrealFile{"unreal_file", Target::Form::kText, run_unreal_file, unreal_file_seeds};

}  // namespace gasworks::fuzz
