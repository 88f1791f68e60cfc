// Calls libpqxx under a watchdog, and makes one line of what it throws.
#include "server/store/database/session.h"

#include <optional>
#include <utility>

#include "server/store/database/connection_string.h"
#include "server/store/database/pqxx_versions.h"
#include "server/store/database/watchdog.h"
#include "server/store/error.h"

namespace gasworks::store {
namespace {

// libpq follows the cause with lines of advice.
std::string cause_in(std::string_view message) {
  return std::string(message.substr(0, message.find('\n')));
}

}  // namespace

struct Session::Link {
  explicit Link(const std::string& keywords) : connection(keywords), watchdog(connection.sock()) {}
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  // Closed first, or the listener would wait for the answer to an UNLISTEN.
  ~Link() { connection.close(); }

  std::vector<std::string> heard;
  PqxxConnection connection;
  Watchdog watchdog;
  std::optional<PqxxListener> listener;
};

Session::Session(const std::string& url, std::chrono::milliseconds timeout) : timeout_(timeout) {
  const std::string keywords = connection_string(url, timeout);
  try {
    link_ = std::make_unique<Link>(keywords);
  } catch (const std::exception& error) {
    throw DatabaseError("cannot reach the database: " + cause_in(error.what()));
  }
}

Session::~Session() = default;

// A broken connection is never handed to libpqxx again. Version 6 would open another in silence,
// without our settings and lock. That version also leaks the result of the call that found it
// broken, which this keeps to one for each connection.
template <typename Call>
void Session::guard(const Call& call) {
  PqxxConnection& connection = link_->connection;
  std::optional<std::string> failure;
  link_->watchdog.arm(timeout_);
  try {
    if (connection.is_open()) call(connection);
  } catch (const std::exception& error) {
    failure = cause_in(error.what());
  }
  link_->watchdog.disarm();
  if (!connection.is_open()) {
    const std::string cause = cause_in(connection.last_words());
    failure = "the connection was lost" + (cause.empty() ? "" : ": " + cause);
  }
  if (!failure) return;
  if (link_->watchdog.has_fired())
    failure = "no answer in " + std::to_string(timeout_.count()) + " ms";
  throw DatabaseError("database: " + *failure);
}

std::string Session::run(const std::string& sql, const std::vector<std::string>& parameters) {
  std::string value;
  guard([&](PqxxConnection& connection) {
    pqxx::nontransaction statement(connection);
    const pqxx::result result =
        parameters.empty() ? statement.exec(sql) : execute_with(statement, sql, parameters);
    if (!result.empty() && result.columns() > 0) value = result[0][0].c_str();
  });
  return value;
}

void Session::listen(const std::string& channel) {
  guard([&](PqxxConnection& connection) {
    link_->listener.emplace(connection, channel, link_->heard);
  });
}

std::vector<std::string> Session::take_notifications() {
  guard([](PqxxConnection& connection) { connection.get_notifs(); });
  return std::exchange(link_->heard, {});
}

int Session::socket() const { return link_->connection.sock(); }

std::string Session::backend() {
  std::string process;
  guard([&](PqxxConnection& connection) { process = connection.backend(); });
  return process;
}

std::string Session::greeted_by() const { return std::to_string(link_->connection.backendpid()); }

void Session::hang_up() { link_->watchdog.fire(); }

}  // namespace gasworks::store
