// Gives a session the settings that the store relies on.
#include "server/store/database/connection.h"

#include "server/store/database/pooler_check.h"

namespace gasworks::store {
namespace {

std::string statement_timeout_of(std::chrono::milliseconds timeout) {
  return "SET statement_timeout = " + std::to_string(timeout.count());
}

}  // namespace

Connection::Connection(const std::string& url, std::chrono::milliseconds timeout)
    : session_(url, timeout) {
  require_own_backend(session_, url);
  // Whatever the database's defaults: our functions read what they have just waited for, a reply
  // means that the change is on disk, and the lock of a host that vanishes is freed within 30 s.
  run("SET default_transaction_isolation = 'read committed';"
      "SELECT set_config('synchronous_commit', 'on', false)"
      " WHERE current_setting('synchronous_commit') = 'off';"
      "SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;"
      "SET client_min_messages = error;" +
      statement_timeout_of(timeout));
}

void Connection::set_timeout(std::chrono::milliseconds timeout) {
  if (timeout == session_.timeout()) return;
  run(statement_timeout_of(timeout));
  session_.set_timeout(timeout);
}

}  // namespace gasworks::store
