// Every subcommand, each defined in the file of its name.
#pragma once

#include "server/cli/command.h"
#include "server/cli/run.h"

namespace gasworks::cli {

// Each adds itself to `program`. The registry outlives the run.
void add_admin(Command program, const sim::Registry& registry);
void add_bots(Command program, const sim::Registry& registry);
void add_check(Command program, const sim::Registry& registry);
void add_inspect(Command program, const sim::Registry& registry);
void add_migrate(Command program, const sim::Registry& registry);
void add_replay(Command program, const sim::Registry& registry);
void add_serve(Command program, const sim::Registry& registry);
void add_simulate(Command program, const sim::Registry& registry);
void add_token(Command program, const sim::Registry& registry);

// In the order of the help.
inline void add_subcommands(Command program, const sim::Registry& registry) {
  add_serve(program, registry);
  add_bots(program, registry);
  add_simulate(program, registry);
  add_check(program, registry);
  add_inspect(program, registry);
  add_replay(program, registry);
  add_token(program, registry);
  add_admin(program, registry);
  add_migrate(program, registry);
}

}  // namespace gasworks::cli
