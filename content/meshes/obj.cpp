// Reads Wavefront OBJ. tinyobjloader takes whatever is not a number for 0 and passes over lines
// that it does not know, so the text is checked before it sees it.

#include <tiny_obj_loader.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <sstream>

#include "content/meshes/formats.h"
#include "content/meshes/polygon.h"
#include "content/unreal/text.h"

namespace gasworks::content {
namespace {

constexpr std::size_t kMaxFaceCorners = 1024;

using ObjWords = std::span<const std::string_view>;

struct CheckedObj {
  // Only the vertices and faces.
  std::string text;
  std::vector<std::size_t> face_lines;
  std::size_t vertices = 0;
  std::size_t indices = 0;
};

std::string quoted_word(std::string_view word) {
  return '"' + std::string(word.substr(0, 40)) + '"';
}

template <class Number>
bool parse_whole_word(std::string_view word, Number& number) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc{} && end == word.data() + word.size();
}

void check_vertex(ObjWords numbers, std::size_t line, CheckedObj& checked) {
  for (const std::string_view word : numbers) {
    double value = 0;
    if (parse_whole_word(word, value) && std::isfinite(value)) continue;
    const bool comma = word.find(',') != std::string_view::npos;
    throw MeshProblem(quoted_word(word) + " is not a finite number" +
                          (comma ? "; OBJ needs decimal points, and spaces between numbers" : ""),
                      line);
  }
  if (numbers.size() < 3) throw MeshProblem("a vertex needs three coordinates", line);
  checked.text += 'v';
  for (const std::string_view word : numbers.first(3)) (checked.text += ' ') += word;
  checked.text += '\n';
  ++checked.vertices;
}

void check_face(ObjWords corners, std::size_t line, CheckedObj& checked) {
  if (corners.size() < 3 || corners.size() > kMaxFaceCorners) {
    throw MeshProblem("a face needs from 3 to " + std::to_string(kMaxFaceCorners) +
                          " corners, and this one has " + std::to_string(corners.size()),
                      line);
  }
  checked.text += 'f';
  for (const std::string_view word : corners) {
    int vertex = 0;
    const bool parsed = parse_whole_word(word.substr(0, word.find('/')), vertex);
    // A negative number counts back from the latest vertex.
    const auto number =
        vertex < 0 ? static_cast<std::int64_t>(checked.vertices) + 1 + vertex : vertex;
    if (!parsed || number < 1) {
      throw MeshProblem(quoted_word(word) + " names no vertex; they are numbered from 1", line);
    }
    (checked.text += ' ') += std::to_string(number);
  }
  checked.text += '\n';
  checked.face_lines.push_back(line);
  checked.indices += 3 * (corners.size() - 2);
}

void check_statement(ObjWords words, std::size_t line, CheckedObj& checked) {
  static constexpr auto kNotSolid = std::to_array<std::string_view>(
      {"vt",   "vn",    "vp",       "vw",       "vc",         "g",         "o",      "s",
       "l",    "p",     "t",        "mg",       "usemtl",     "mtllib",    "usemap", "maplib",
       "lod",  "bevel", "c_interp", "d_interp", "shadow_obj", "trace_obj", "cstype", "deg",
       "curv", "curv2", "parm",     "step",     "bmat",       "ctech",     "stech",  "end"});
  const std::string_view keyword = words.front();
  if (keyword == "v") {
    check_vertex(words.subspan(1), line, checked);
  } else if (keyword == "f") {
    check_face(words.subspan(1), line, checked);
  } else if (keyword == "surf") {
    throw MeshProblem("free-form surfaces are not read; export them as polygons", line);
  } else if (std::ranges::find(kNotSolid, keyword) == kNotSolid.end()) {
    throw MeshProblem(quoted_word(keyword) + " is not an OBJ statement; a comment starts with #",
                      line);
  }
  require_within_mesh_limits(checked.vertices, checked.indices, line);
}

void add_obj_words(std::string_view text, std::vector<std::string_view>& words) {
  // One more than a face may have is enough to refuse it.
  for (std::size_t start = text.find_first_not_of(" \t");
       start != std::string_view::npos && words.size() <= kMaxFaceCorners + 2;) {
    const std::size_t end = text.find_first_of(" \t", start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(" \t", end);
  }
}

CheckedObj check_obj(std::string_view text) {
  CheckedObj checked;
  std::vector<std::string_view> words;
  for (std::size_t line = 1; !text.empty(); ++line) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), row.size() + 1));
    add_obj_words(row.substr(0, row.find('#')), words);
    if (words.empty()) continue;
    if (words.back() == "\\" && !text.empty()) {
      words.pop_back();
      continue;
    }
    check_statement(words, line, checked);
    words.clear();
  }
  return checked;
}

struct ParsedObj {
  FileMesh mesh;
  // Kept until the end, as a face may come before its vertices.
  std::vector<std::vector<std::uint32_t>> faces;
};

ParsedObj parse_obj(std::string text) {
  tinyobj::callback_t callbacks;
  callbacks.vertex_cb = [](void* parsed, double x, double y, double z, double /*w*/) {
    static_cast<ParsedObj*>(parsed)->mesh.vertices.emplace_back(x, y, z);
  };
  callbacks.index_cb = [](void* parsed, tinyobj::index_t* corners, int count) {
    auto& face = static_cast<ParsedObj*>(parsed)->faces.emplace_back();
    for (int i = 0; i < count; ++i) face.push_back(corners[i].vertex_index - 1);
  };
  ParsedObj parsed;
  std::istringstream stream(std::move(text));
  std::string error;
  if (!tinyobj::LoadObjWithCallback(stream, callbacks, &parsed, nullptr, nullptr, &error)) {
    throw MeshProblem(error);
  }
  return parsed;
}

}  // namespace

FileMesh read_obj(std::string_view bytes, const MeshWorkMeter& on_work) {
  const DecodedText decoded = decode_text(bytes);
  for (const FileProblem& problem : decoded.problems) {
    if (problem.is_error()) throw MeshProblem(problem.message, problem.position.line);
  }
  CheckedObj checked = check_obj(decoded.text);
  ParsedObj parsed = parse_obj(std::move(checked.text));
  for (std::size_t i = 0; i < parsed.faces.size(); ++i) {
    const std::uint32_t highest = std::ranges::max(parsed.faces[i]);
    if (highest >= parsed.mesh.vertices.size()) {
      throw MeshProblem("the face names vertex " + std::to_string(highest + 1) +
                            ", but the file has only " + std::to_string(checked.vertices),
                        checked.face_lines[i]);
    }
    add_polygon(std::move(parsed.faces[i]), parsed.mesh, on_work);
  }
  return std::move(parsed.mesh);
}

}  // namespace gasworks::content
