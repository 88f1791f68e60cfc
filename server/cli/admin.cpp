// gasworks admin: the admin API from a shell.
#include "server/cli/admin/admin_command.h"
#include "server/cli/subcommands.h"

namespace gasworks::cli {

void add_admin(Command program, const sim::Registry& /*registry*/) {
  Command admin = program.subcommand("admin", "Manage a running server's profiles and matches");
  admin.example("gasworks admin grant alice Blink --input Input.Blink");
  admin.example("gasworks admin show alice");
  admin.example("gasworks admin matches --server 127.0.0.1:7778 --token-file admin.token");
  const auto connection = std::make_shared<AdminConnection>();
  connection->add_options(admin);
  add_profile_commands(admin, connection);
  add_results_command(admin, connection);
  add_match_commands(admin, connection);
  add_player_commands(admin, connection);
}

}  // namespace gasworks::cli
