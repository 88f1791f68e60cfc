// One client of PostgreSQL or of a pooler, through libpqxx. It changes no setting, never
// reconnects, and cannot block for ever.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <vector>

namespace gasworks::store {

// Connection describes the calls that it passes on.
class Session {
 public:
  Session(const std::string& url, std::chrono::milliseconds timeout);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // For each call, on this side only.
  std::chrono::milliseconds timeout() const { return timeout_; }
  void set_timeout(std::chrono::milliseconds timeout) { timeout_ = timeout; }

  std::string run(const std::string& sql, const std::vector<std::string>& parameters = {});
  void listen(const std::string& channel);
  std::vector<std::string> take_notifications();
  int socket() const;

  // Asks for the id of the process that answers. It leaks nothing, even if the connection breaks.
  std::string backend();
  // The id that came with the greeting. A pooler makes one up.
  std::string greeted_by() const;
  // Fails the call that another thread is in, and every later one.
  void hang_up();

 private:
  struct Link;
  template <typename Call>
  void guard(const Call& call);

  std::unique_ptr<Link> link_;
  std::chrono::milliseconds timeout_;
};

}  // namespace gasworks::store
