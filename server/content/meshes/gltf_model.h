// Opens a glTF or GLB file: its scenes, nodes and meshes, and their buffers.
#pragma once

#include <filesystem>
#include <string_view>

#include "server/content/meshes/mesh.h"

namespace tinygltf {
class Model;
}

namespace gasworks::content {

// Its indices and offsets are not yet checked. Throws MeshProblem.
tinygltf::Model read_gltf_model(std::string_view bytes, const std::filesystem::path& folder,
                                const MeshFileReader& read);

}  // namespace gasworks::content
