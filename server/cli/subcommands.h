// Every subcommand, each defined in the file of its name.
#pragma once

#include "server/cli/command.h"
#include "server/cli/run.h"

namespace gasworks::cli {

// Each adds itself to `program`. The registry outlives the run.

// In the order of the help.
inline void add_subcommands([[maybe_unused]] Command program,
                            [[maybe_unused]] const sim::Registry& registry) {}

}  // namespace gasworks::cli
