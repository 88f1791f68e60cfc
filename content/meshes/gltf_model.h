// Opens a glTF or GLB file: its scenes, nodes and meshes, and their buffers.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/meshes/formats.h"

namespace tinygltf {
class Model;
class Value;
}  // namespace tinygltf

namespace gasworks::content {

inline constexpr std::array kMeshoptExtensions{"EXT_meshopt_compression",
                                               "KHR_meshopt_compression"};

// Its indices and offsets are not yet checked. Throws MeshProblem.
tinygltf::Model read_gltf_model(std::string_view bytes, const std::filesystem::path& folder,
                                const MeshFileReader& read);

// "accessors[3]"
std::string gltf_name(const char* list, int index);

template <class Entry>
const Entry& gltf_entry(const std::vector<Entry>& entries, const char* list, int index) {
  if (index < 0 || static_cast<std::size_t>(index) >= entries.size()) {
    throw MeshProblem(gltf_name(list, index) + " is named but does not exist");
  }
  return entries[index];
}

// A member of an extension's object, which is at `place`.
int gltf_whole_number(const tinygltf::Value& object, const char* key, const std::string& place,
                      std::optional<int> if_absent = std::nullopt);

}  // namespace gasworks::content
