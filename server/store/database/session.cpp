// All that uses libpqxx, in any version from 6.4 to 8.
#include "server/store/database/session.h"

#include <optional>
#include <pqxx/pqxx>
#include <utility>

#include "server/store/database/connection_string.h"
#include "server/store/database/watchdog.h"
#include "server/store/error.h"

namespace gasworks::store {
namespace {

#if PQXX_VERSION_MAJOR < 7
pqxx::result execute_with(pqxx::nontransaction& statement, const std::string& sql,
                          const std::vector<std::string>& parameters) {
  return statement.exec_params(sql, pqxx::prepare::make_dynamic_params(parameters));
}

void close_connection(pqxx::connection& connection) { connection.disconnect(); }
#else
pqxx::result execute_with(pqxx::nontransaction& statement, const std::string& sql,
                          const std::vector<std::string>& parameters) {
  pqxx::params values;
  for (const std::string& parameter : parameters) values.append(pqxx::zview(parameter));
#if PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR < 10
  return statement.exec_params(sql, values);
#else
  return statement.exec(sql, values);
#endif
}

void close_connection(pqxx::connection& connection) { connection.close(); }
#endif

// libpq follows the cause with lines of advice.
std::string cause_of(const std::exception& error) {
  const std::string_view message = error.what();
  return std::string(message.substr(0, message.find('\n')));
}

}  // namespace

// Listens on a channel, and adds each payload to a list.
#if PQXX_VERSION_MAJOR < 7 || (PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR < 10)
class Listener final : public pqxx::notification_receiver {
 public:
  Listener(pqxx::connection& connection, const std::string& name, std::vector<std::string>& heard)
      : notification_receiver(connection, name), heard_(heard) {}

  void operator()(const std::string& payload, int /*sender*/) override {
    heard_.push_back(payload);
  }

 private:
  std::vector<std::string>& heard_;
};
#else
struct Listener {
  Listener(pqxx::connection& connection, const std::string& name, std::vector<std::string>& heard) {
    connection.listen(name,
                      [&heard](pqxx::notification notice) { heard.emplace_back(notice.payload); });
  }
};
#endif

struct Session::Link {
  explicit Link(const std::string& keywords) : connection(keywords), watchdog(connection.sock()) {}
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  // Closed first, or the listener would wait for the answer to an UNLISTEN.
  ~Link() { close_connection(connection); }

  std::vector<std::string> heard;
  pqxx::connection connection;
  Watchdog watchdog;
  std::optional<Listener> listener;
};

Session::Session(const std::string& url, std::chrono::milliseconds timeout) : timeout_(timeout) {
  const std::string keywords = connection_string(url, timeout);
  try {
    link_ = std::make_unique<Link>(keywords);
  } catch (const std::exception& error) {
    throw DatabaseError("cannot reach the database: " + cause_of(error));
  }
}

Session::~Session() = default;

// A broken connection is never handed to libpqxx again. Version 6 would open another in silence,
// without our settings and lock. That version also leaks the result of the call that found it
// broken, which this keeps to one for each connection.
template <typename Call>
void Session::guard(const Call& call) {
  pqxx::connection& connection = link_->connection;
  std::optional<std::string> failure;
  link_->watchdog.arm(timeout_);
  try {
    if (connection.is_open()) call(connection);
  } catch (const std::exception& error) {
    failure = cause_of(error);
  }
  link_->watchdog.disarm();
  if (!connection.is_open()) failure = "the connection was lost";
  if (!failure) return;
  if (link_->watchdog.has_fired())
    failure = "no answer in " + std::to_string(timeout_.count()) + " ms";
  throw DatabaseError("database: " + *failure);
}

std::string Session::run(const std::string& sql, const std::vector<std::string>& parameters) {
  std::string value;
  guard([&](pqxx::connection& connection) {
    pqxx::nontransaction statement(connection);
    const pqxx::result result =
        parameters.empty() ? statement.exec(sql) : execute_with(statement, sql, parameters);
    if (!result.empty() && result.columns() > 0) value = result[0][0].c_str();
  });
  return value;
}

void Session::listen(const std::string& channel) {
  guard([&](pqxx::connection& connection) {
    link_->listener.emplace(connection, channel, link_->heard);
  });
}

std::vector<std::string> Session::take_notifications() {
  guard([](pqxx::connection& connection) { connection.get_notifs(); });
  return std::exchange(link_->heard, {});
}

int Session::socket() const { return link_->connection.sock(); }

int Session::greeted_by() const { return link_->connection.backendpid(); }

void Session::hang_up() { link_->watchdog.fire(); }

}  // namespace gasworks::store
