// The only file that knows libpqxx, and how its releases differ.
#include "server/store/database/connection.h"

#include <optional>
#include <pqxx/pqxx>
#include <utility>

#include "server/store/database/connection_string.h"
#include "server/store/database/watchdog.h"
#include "server/store/error.h"

#define GASWORKS_PQXX (PQXX_VERSION_MAJOR * 100 + PQXX_VERSION_MINOR)

namespace gasworks::store {
namespace {

// libpq follows the cause with lines of advice.
std::string first_line(std::string_view message) {
  const std::string_view line = message.substr(0, message.find('\n'));
  return std::string(line.empty() ? "the connection was lost" : line);
}

pqxx::result execute(pqxx::connection& connection, const std::string& sql,
                     const std::vector<std::string>& parameters) {
  pqxx::nontransaction statement(connection);
  if (parameters.empty()) return statement.exec(sql);
#if GASWORKS_PQXX >= 706
  pqxx::params values;
  for (const std::string& parameter : parameters) values.append(parameter);
#else
  const auto values = pqxx::prepare::make_dynamic_params(parameters);
#endif
#if GASWORKS_PQXX >= 710
  return statement.exec(sql, values);
#else
  return statement.exec_params(sql, values);
#endif
}

}  // namespace

#if GASWORKS_PQXX >= 710
struct Subscription {
  Subscription(pqxx::connection& connection, const std::string& channel,
               std::vector<std::string>& payloads) {
    connection.listen(channel, [&payloads](const pqxx::notification& notification) {
      payloads.emplace_back(notification.payload);
    });
  }
};
#else
class Subscription final : public pqxx::notification_receiver {
 public:
  Subscription(pqxx::connection& connection, const std::string& channel,
               std::vector<std::string>& payloads)
      : pqxx::notification_receiver(connection, channel), payloads_(payloads) {}

  void operator()(const std::string& payload, int /*backend*/) override {
    payloads_.push_back(payload);
  }

 private:
  std::vector<std::string>& payloads_;
};
#endif

struct Connection::Session {
  Session(const std::string& keywords, std::chrono::milliseconds statement_timeout)
      : connection(keywords), watchdog(connection.sock()), timeout(statement_timeout) {
#if GASWORKS_PQXX < 700
    // A silent reconnection would lose the session's lock and settings.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    connection.inhibit_reactivation(true);
#pragma GCC diagnostic pop
#endif
  }

  template <typename Call>
  void guard(const Call& call) {
    watchdog.arm(timeout);
    try {
      call();
    } catch (const std::exception& error) {
      if (!watchdog.has_fired()) throw DatabaseError("database: " + first_line(error.what()));
      throw DatabaseError("database: no answer in " + std::to_string(timeout.count()) + " ms");
    }
    watchdog.disarm();
  }

  std::vector<std::string> payloads;
  pqxx::connection connection;
  Watchdog watchdog;
  std::chrono::milliseconds timeout;
  std::optional<Subscription> subscription;
};

Connection::Connection(const std::string& url, std::chrono::milliseconds timeout) {
  const std::string keywords = connection_string(url, timeout);
  try {
    session_ = std::make_unique<Session>(keywords, timeout);
  } catch (const std::exception& error) {
    throw DatabaseError("cannot reach the database: " + first_line(error.what()));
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

// Ending a subscription is a statement too.
Connection::~Connection() { session_->watchdog.arm(std::chrono::milliseconds{100}); }

void Connection::set_timeout(std::chrono::milliseconds timeout) {
  run("SET statement_timeout = " + std::to_string(timeout.count()));
  session_->timeout = timeout;
}

std::string Connection::run(const std::string& sql, const std::vector<std::string>& parameters) {
  std::string value;
  session_->guard([&] {
    const pqxx::result result = execute(session_->connection, sql, parameters);
    if (!result.empty() && result.columns() > 0) value = result[0][0].c_str();
  });
  return value;
}

void Connection::listen(const std::string& channel) {
  session_->guard(
      [&] { session_->subscription.emplace(session_->connection, channel, session_->payloads); });
}

std::vector<std::string> Connection::take_notifications() {
  session_->guard([&] {
    session_->connection.get_notifs();
    if (!session_->connection.is_open()) throw DatabaseError("the connection was lost");
  });
  return std::exchange(session_->payloads, {});
}

int Connection::socket() const { return session_->connection.sock(); }

}  // namespace gasworks::store
