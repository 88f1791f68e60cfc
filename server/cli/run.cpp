// Runs a subcommand, and turns whatever it throws into one line and an exit code.
#include "server/cli/run.h"

#include <exception>
#include <iostream>

#include "server/cli/subcommands.h"

namespace gasworks::cli {
namespace {

ExitCode run_subcommand(int argc, const char* const* argv, const sim::Registry& registry) {
  CommandLine command_line("gasworks", "An authoritative game server for gameplay abilities.");
  Command program = command_line.root();
  program.example("gasworks check examples/arena");
  program.example("gasworks serve examples/arena");
  program.example("gasworks bots --players 8 --seconds 60");
  program.example("gasworks serve --help");
  add_subcommands(program, registry);

  const ExitCode code = command_line.run(argc, argv);
  if (!std::cout.flush()) throw std::runtime_error("could not write to standard output");
  return code;
}

int report_failure(const std::exception& error, ExitCode code) {
  std::cerr << "gasworks: " << error.what() << '\n';
  return static_cast<int>(code);
}

}  // namespace

int run(int argc, const char* const* argv, const sim::Registry& registry) {
  try {
    return static_cast<int>(run_subcommand(argc, argv, registry));
  } catch (const BadInput& error) {
    return report_failure(error, ExitCode::kBadInput);
  } catch (const std::exception& error) {
    return report_failure(error, ExitCode::kFailed);
  }
}

}  // namespace gasworks::cli
