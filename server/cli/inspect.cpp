// gasworks inspect: prints what is read from a tag list, a table or a mesh.
#include <iostream>
#include <memory>

#include "content/diagnostics/spelling.h"
#include "content/files/file_problems.h"
#include "content/files/read_file.h"
#include "content/meshes/mesh.h"
#include "content/unreal/unreal_file.h"
#include "server/cli/subcommands.h"
#include "sim/core/name_index.h"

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

ExitCode inspect_file(const std::filesystem::path& path) {
  const std::string extension = sim::fold_case(path.extension().string());
  if (extension == ".yaml" || extension == ".yml") {
    throw BadInput(path.generic_string() + ": for a pack, run \"gasworks check\"");
  }
  // An .fbx goes to the mesh reader too, which names the formats that it takes.
  const bool is_mesh =
      extension == ".obj" || extension == ".gltf" || extension == ".glb" || extension == ".fbx";
  return is_mesh ? inspect_mesh(path) : inspect_unreal_file(path);
}

}  // namespace

void add_inspect(Command program, const sim::Registry& /*registry*/) {
  const auto path = std::make_shared<std::filesystem::path>();
  Command inspect = program.subcommand(
      "inspect", "Print what is read from a tag, curve, attribute or mesh file, as JSON");
  inspect.add("FILE", path.get(), "An .ini, .csv or .json from Unreal, or an .obj, .gltf or .glb")
      .required();
  inspect.example("gasworks inspect Config/DefaultGameplayTags.ini");
  inspect.example("gasworks inspect Data/Damage.csv");
  inspect.example("gasworks inspect levels/yard.glb");
  inspect.on_run([path] { return inspect_file(*path); });
}

}  // namespace gasworks::cli
