// The gasworks program, with the built-in steps, targeting kinds and formula functions.
#include "server/cli/run.h"
#include "sim/builtins/builtin_registry.h"

int main(int argc, char** argv) {
  return gasworks::cli::run(argc, argv, gasworks::sim::builtin_registry());
}
