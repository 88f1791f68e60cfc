// Uses libpq itself: libpqxx 6.4 leaks the result of a statement whose connection breaks, and hides
// the cause.
#include "server/store/database/connection.h"

#include <libpq-fe.h>

#include "server/store/database/connection_string.h"
#include "server/store/database/watchdog.h"
#include "server/store/error.h"

namespace gasworks::store {
namespace {

using OwnedConnection = std::unique_ptr<PGconn, decltype(&PQfinish)>;
using OwnedResult = std::unique_ptr<PGresult, decltype(&PQclear)>;
template <typename Value>
using OwnedMemory = std::unique_ptr<Value, decltype(&PQfreemem)>;

// libpq follows the cause with lines of advice.
std::string last_error(const PGconn* connection) {
  const std::string_view message = PQerrorMessage(connection);
  const std::string_view line = message.substr(0, message.find('\n'));
  return std::string(line.empty() ? "the connection was lost" : line);
}

OwnedConnection open_connection(const std::string& keywords) {
  OwnedConnection connection(PQconnectdb(keywords.c_str()), PQfinish);
  if (PQstatus(connection.get()) != CONNECTION_OK) {
    throw DatabaseError(last_error(connection.get()));
  }
  // libpq would print them on stderr, amid the log.
  PQsetNoticeProcessor(
      connection.get(), [](void*, const char*) {}, nullptr);
  return connection;
}

OwnedResult execute(PGconn* connection, const std::string& sql,
                    const std::vector<std::string>& parameters) {
  if (parameters.empty()) return {PQexec(connection, sql.c_str()), PQclear};
  std::vector<const char*> values;
  values.reserve(parameters.size());
  for (const std::string& parameter : parameters) values.push_back(parameter.c_str());
  return {PQexecParams(connection, sql.c_str(), static_cast<int>(values.size()), nullptr,
                       values.data(), nullptr, nullptr, 0),
          PQclear};
}

}  // namespace

struct Connection::Session {
  Session(const std::string& keywords, std::chrono::milliseconds statement_timeout)
      : connection(open_connection(keywords)),
        watchdog(PQsocket(connection.get())),
        timeout(statement_timeout) {}

  // `call` says whether it succeeded.
  template <typename Call>
  void guard(const Call& call) {
    watchdog.arm(timeout);
    if (call(connection.get())) return watchdog.disarm();
    if (!watchdog.has_fired()) throw DatabaseError("database: " + last_error(connection.get()));
    throw DatabaseError("database: no answer in " + std::to_string(timeout.count()) + " ms");
  }

  OwnedConnection connection;
  Watchdog watchdog;
  std::chrono::milliseconds timeout;
};

Connection::Connection(const std::string& url, std::chrono::milliseconds timeout) {
  const std::string keywords = connection_string(url, timeout);
  try {
    session_ = std::make_unique<Session>(keywords, timeout);
  } catch (const std::exception& error) {
    throw DatabaseError(std::string("cannot reach the database: ") + error.what());
  }
  // Whatever the database's defaults: our functions read what they have just waited for, a reply
  // means that the change is on disk, and the lock of a host that vanishes is freed within 30 s.
  run("SET default_transaction_isolation = 'read committed';"
      "SELECT set_config('synchronous_commit', 'on', false)"
      " WHERE current_setting('synchronous_commit') = 'off';"
      "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;"
      "SET client_min_messages = error");
  set_timeout(timeout);
}

Connection::~Connection() = default;

void Connection::set_timeout(std::chrono::milliseconds timeout) {
  run("SET statement_timeout = " + std::to_string(timeout.count()));
  session_->timeout = timeout;
}

std::string Connection::run(const std::string& sql, const std::vector<std::string>& parameters) {
  std::string value;
  session_->guard([&](PGconn* connection) {
    const OwnedResult result = execute(connection, sql, parameters);
    if (PQntuples(result.get()) > 0 && PQnfields(result.get()) > 0) {
      value = PQgetvalue(result.get(), 0, 0);
    }
    const ExecStatusType status = PQresultStatus(result.get());
    return status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK;
  });
  return value;
}

void Connection::listen(const std::string& channel) {
  PGconn* const connection = session_->connection.get();
  const OwnedMemory<char> name(PQescapeIdentifier(connection, channel.data(), channel.size()),
                               PQfreemem);
  if (!name) throw DatabaseError("database: " + last_error(connection));
  run(std::string("LISTEN ") + name.get());
}

std::vector<std::string> Connection::take_notifications() {
  std::vector<std::string> payloads;
  session_->guard([&](PGconn* connection) {
    if (PQconsumeInput(connection) == 0) return false;
    while (const OwnedMemory<PGnotify> notification{PQnotifies(connection), PQfreemem}) {
      payloads.emplace_back(notification->extra);
    }
    return PQstatus(connection) == CONNECTION_OK;
  });
  return payloads;
}

int Connection::socket() const { return PQsocket(session_->connection.get()); }

}  // namespace gasworks::store
