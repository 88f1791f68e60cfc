// The gasworks program, with the built-in steps, targeting kinds and formula functions.
#include "server/cli/run.h"

namespace gasworks::sim {
class Registry {};
}  // namespace gasworks::sim

int main(int argc, char** argv) { return gasworks::cli::run(argc, argv, {}); }
