// Brings a database's schema up to this release's.
#include "server/store/migrate.h"

#include "server/store/database/connection.h"
#include "server/store/error.h"
#include "server/store/migration_files.h"

namespace gasworks::store {
namespace {

constexpr std::chrono::seconds kMigrationConnectTimeout{5};
constexpr std::chrono::minutes kMigrationTimeout{10};

void require_unicode(Connection& connection) {
  const std::string encoding = connection.run("SHOW server_encoding");
  if (encoding == "UTF8" || encoding == "SQL_ASCII") return;
  throw DatabaseError("the database's encoding is " + encoding + "; create it with ENCODING UTF8");
}

int schema_version(Connection& connection) {
  if (connection.run("SELECT to_regclass('gasworks.migrations')").empty()) return 0;
  return std::stoi(connection.run("SELECT coalesce(max(version), 0) FROM gasworks.migrations"));
}

// A role may own a schema that was made for it, yet have no right to make one.
void create_history(Connection& connection) {
  if (connection.run("SELECT to_regnamespace('gasworks')").empty()) {
    connection.run("CREATE SCHEMA gasworks");
  }
  connection.run(
      "CREATE TABLE IF NOT EXISTS gasworks.migrations (version integer PRIMARY KEY,"
      " name text NOT NULL, applied_at timestamptz NOT NULL DEFAULT now())");
}

}  // namespace

MigrationReport migrate(const std::string& url) {
  Connection connection(url, kMigrationConnectTimeout);
  require_unicode(connection);
  connection.set_timeout(kMigrationTimeout);
  // The lock's key is "Gasworks". A server that is paused while it holds the lock loses it.
  connection.run(
      "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s';"
      "SELECT pg_advisory_xact_lock(x'476173776f726b73'::bigint)");

  const auto files = migration_files();
  const MigrationReport report{schema_version(connection), static_cast<int>(files.size())};
  if (report.from_version > report.to_version) {
    throw DatabaseError("the database is from a newer release of Gasworks (its schema is version " +
                        std::to_string(report.from_version) + ", this release knows " +
                        std::to_string(report.to_version) + "); nothing was changed");
  }
  if (report.from_version == 0) create_history(connection);
  for (int done = report.from_version; done < report.to_version; ++done) {
    connection.run(std::string(files[done].content));
    connection.run("INSERT INTO gasworks.migrations (version, name) VALUES ($1, $2)",
                   {std::to_string(done + 1), std::string(files[done].name)});
  }
  connection.run("COMMIT");
  return report;
}

}  // namespace gasworks::store
