// One session with PostgreSQL, in which nothing can block for ever.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "server/store/database/session.h"

namespace gasworks::store {

// Everything throws DatabaseError, after which the connection should be dropped. A malformed URL
// throws std::invalid_argument.
class Connection {
 public:
  // `timeout` holds for connecting and for each statement. Refuses a pooler that is not in session
  // mode.
  Connection(const std::string& url, std::chrono::milliseconds timeout);

  void set_timeout(std::chrono::milliseconds timeout);

  // Returns the result's first value, or "" for NULL or no rows. Without parameters, `sql` may be
  // several statements.
  std::string run(const std::string& sql, const std::vector<std::string>& parameters = {}) {
    return session_.run(sql, parameters);
  }

  // At most one channel.
  void listen(const std::string& channel) { session_.listen(channel); }
  // The payloads that have arrived. Does not wait.
  std::vector<std::string> take_notifications() { return session_.take_notifications(); }

  // Readable when a notification arrives or the server hangs up.
  int socket() const { return session_.socket(); }

 private:
  Session session_;
};

}  // namespace gasworks::store
