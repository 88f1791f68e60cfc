// gasworks inspect: prints what is read from a tag list, a table, a mesh or a pack's levels.
#include <iostream>
#include <memory>

#include "content/diagnostics/spelling.h"
#include "content/files/file_problems.h"
#include "content/files/read_file.h"
#include "content/load.h"
#include "content/meshes/mesh.h"
#include "content/navigation.h"
#include "content/unreal/unreal_file.h"
#include "server/cli/subcommands.h"
#include "sim/core/name_index.h"
#include "sim/pack/game.h"

namespace gasworks::cli {
namespace {

ExitCode inspect_mesh(const std::filesystem::path& path) {
  try {
    const content::MeshSummary summary = content::summarize_mesh_file(path);
    if (const std::string problem = content::why_out_of_reach(summary); !problem.empty()) {
      std::cerr << path.generic_string() << ": warning: " << problem << '\n';
    }
    std::cout << content::to_json(summary) << '\n';
    return ExitCode::kSuccess;
  } catch (const content::MeshError& error) {
    throw BadInput(error.what());
  }
}

ExitCode inspect_unreal_file(const std::filesystem::path& path) {
  const std::string name = path.generic_string();
  content::UnrealFile file;
  try {
    file = content::read_unreal_file(
        name, content::read_file(path, content::UnrealFileLimits::kFileBytes));
  } catch (const content::UnreadableFile& error) {
    throw BadInput(name + ": " + error.what());
  }
  content::Diagnostics found;
  content::report_file_problems(content::whole_file(name), file.problems, found);
  std::cerr << found.text();
  if (found.has_errors()) return ExitCode::kBadInput;
  std::cout << content::inspect_json(file);
  return ExitCode::kSuccess;
}

ExitCode inspect_pack(const std::filesystem::path& path, const sim::Registry& registry) {
  const content::LoadedPack loaded = content::load_pack(path, registry, {.lint = false});
  std::cerr << loaded.diagnostics.text();
  if (!loaded.game) return ExitCode::kBadInput;
  std::cout << content::describe_meshes(loaded.game->pack());
  return ExitCode::kSuccess;
}

ExitCode inspect_file(const std::filesystem::path& path, const sim::Registry& registry) {
  const std::string extension = sim::fold_case(path.extension().string());
  std::error_code unreadable;
  if (extension == ".yaml" || extension == ".yml" ||
      std::filesystem::is_directory(path, unreadable)) {
    return inspect_pack(path, registry);
  }
  // An .fbx goes to the mesh reader too, which names the formats that it takes.
  const bool is_mesh =
      extension == ".obj" || extension == ".gltf" || extension == ".glb" || extension == ".fbx";
  return is_mesh ? inspect_mesh(path) : inspect_unreal_file(path);
}

}  // namespace

void add_inspect(Command program, const sim::Registry& registry) {
  const auto path = std::make_shared<std::filesystem::path>();
  Command inspect = program.subcommand("inspect",
                                       "Print what is read from a tag, curve, attribute or mesh "
                                       "file, or a pack's navigation meshes, as JSON");
  inspect
      .add("FILE", path.get(),
           "An .ini, .csv or .json from Unreal; an .obj, .gltf or .glb; or a pack")
      .required();
  inspect.example("gasworks inspect Config/DefaultGameplayTags.ini");
  inspect.example("gasworks inspect Data/Damage.csv");
  inspect.example("gasworks inspect levels/yard.glb");
  inspect.example("gasworks inspect examples/arena");
  inspect.on_run([path, &registry] { return inspect_file(*path, registry); });
}

}  // namespace gasworks::cli
