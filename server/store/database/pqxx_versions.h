// What differs between libpqxx 6.4 and 7. Only session.cpp includes it.
#pragma once

#include <libpq-fe.h>

#include <memory>
#include <pqxx/pqxx>
#include <string>
#include <vector>

namespace gasworks::store {

#if PQXX_VERSION_MAJOR < 7

// pqxx::connection, but for keeping libpq's handle.
class PqxxConnection final : public pqxx::connection_base {
 public:
  explicit PqxxConnection(std::string keywords)
      : connection_base(policy_), keywords_(std::move(keywords)), policy_(keywords_) {
    init();
  }
  ~PqxxConnection() { close(); }
  using connection_base::close;

  // This version leaks the result of a statement that breaks the connection. A pooler whose
  // database is down breaks each at its first, which is this one, so it goes past libpqxx.
  std::string backend() const {
    const std::unique_ptr<PGresult, decltype(&PQclear)> result(
        PQexec(policy_.opened, "SELECT pg_backend_pid()"), PQclear);
    if (PQntuples(result.get()) == 0) throw pqxx::failure(PQerrorMessage(policy_.opened));
    return PQgetvalue(result.get(), 0, 0);
  }

  std::string last_words() const { return PQerrorMessage(policy_.opened); }

 private:
  struct Policy final : pqxx::connect_direct {
    using connect_direct::connect_direct;
    handle do_startconnect(handle old) override {
      return opened = connect_direct::do_startconnect(old);
    }
    handle opened = nullptr;
  };

  std::string keywords_;
  Policy policy_;
};

inline pqxx::result execute_with(pqxx::nontransaction& statement, const std::string& sql,
                                 const std::vector<std::string>& parameters) {
  return statement.exec_params(sql, pqxx::prepare::make_dynamic_params(parameters));
}

#else

class PqxxConnection final : public pqxx::connection {
 public:
  using connection::connection;

  std::string backend() {
    return pqxx::nontransaction(*this).query_value<std::string>("SELECT pg_backend_pid()");
  }

  // These versions keep them to themselves.
  static std::string last_words() { return ""; }
};

inline pqxx::result execute_with(pqxx::nontransaction& statement, const std::string& sql,
                                 const std::vector<std::string>& parameters) {
  pqxx::params values;
  for (const std::string& parameter : parameters) values.append(pqxx::zview(parameter));
#if PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR < 10
  return statement.exec_params(sql, values);
#else
  return statement.exec(sql, values);
#endif
}

#endif

// Listens on a channel, and adds each payload to a list.
#if PQXX_VERSION_MAJOR < 7 || (PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR < 10)
class PqxxListener final : public pqxx::notification_receiver {
 public:
  PqxxListener(PqxxConnection& connection, const std::string& name, std::vector<std::string>& heard)
      : notification_receiver(connection, name), heard_(heard) {}

  void operator()(const std::string& payload, int /*sender*/) override {
    heard_.push_back(payload);
  }

 private:
  std::vector<std::string>& heard_;
};
#else
struct PqxxListener {
  PqxxListener(PqxxConnection& connection, const std::string& name,
               std::vector<std::string>& heard) {
    connection.listen(name,
                      [&heard](pqxx::notification notice) { heard.emplace_back(notice.payload); });
  }
};
#endif

}  // namespace gasworks::store
