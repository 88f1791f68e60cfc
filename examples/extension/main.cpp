// The gasworks program, with every subcommand, and with the studio's additions.
#include "extensions.h"
#include "server/cli/run.h"

int main(int argc, char** argv) {
  gasworks::sim::Registry registry = gasworks::sim::builtin_registry();
  studio::register_dispel(registry);
  studio::register_weakest(registry);
  studio::register_falloff(registry);
  return gasworks::cli::run(argc, argv, registry);
}
