// The whole gasworks program, for a studio that links its own main.
#pragma once

namespace gasworks::sim {
class Registry;
}

namespace gasworks::cli {

// Returns the exit code: 0 for success, 1 for a failed run, 2 for bad input. Packs may use the
// steps, targeting kinds and formula functions in `registry`.
int run(int argc, const char* const* argv, const sim::Registry& registry);

}  // namespace gasworks::cli
