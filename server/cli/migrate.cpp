// gasworks migrate: brings a database's schema up to this release's, without serving.
#include "server/store/migrate.h"

#include <iostream>

#include "server/cli/subcommands.h"
#include "server/ops/secret.h"
#include "server/store/database/connection_string.h"

namespace gasworks::cli {
namespace {

struct MigrateOptions {
  std::string url;
  std::filesystem::path url_file;
};

std::string url_to_migrate(const MigrateOptions& options) {
  if (options.url.empty() == options.url_file.empty()) {
    throw BadInput("give either --database-url or --database-url-file");
  }
  try {
    std::string url = options.url.empty() ? ops::read_secret(options.url_file) : options.url;
    store::check_url(url);
    return url;
  } catch (const std::invalid_argument& error) {
    throw BadInput(error.what());
  }
}

}  // namespace

void add_migrate(Command program, const sim::Registry& /*registry*/) {
  const auto options = std::make_shared<MigrateOptions>();
  Command command = program.subcommand(
      "migrate", "Bring a database's schema up to date, as serve also does when it starts");
  command.add("--database-url", &options->url, "The PostgreSQL database")
      .value_name("URL")
      .environment("GASWORKS_DATABASE_URL");
  command.add("--database-url-file", &options->url_file, "A file that holds the URL")
      .value_name("FILE")
      .environment("GASWORKS_DATABASE_URL_FILE");
  command.example("gasworks migrate --database-url postgresql://gasworks@localhost/gasworks");
  command.on_run([options] {
    const auto [from, to] = store::migrate(url_to_migrate(*options));
    if (from == to) {
      std::cout << "the database is up to date, at version " << to << '\n';
    } else {
      std::cout << "migrated the database from version " << from << " to " << to << '\n';
    }
    return ExitCode::kSuccess;
  });
}

}  // namespace gasworks::cli
