// The real `gasworks serve`, on free ports and a real database.
#pragma once

#include <memory>
#include <string>

#include "tests/support/server/process.h"
#include "tests/support/server/test_socket.h"

namespace gasworks::test {

// Teams 1 and 2 face each other along X, 5 m apart. Team 3 stands behind a wall, along Y from 1.
inline constexpr const char* kRangePack = "tests/support/server/range.yaml";

// In a PostgreSQL that the whole test program shares. Call it on the main thread.
std::string new_test_database();

struct ServerOptions {
  std::string pack = kRangePack;
  Words flags;
  // Empty for a new_test_database().
  std::string database_url;
  // Lets the server run its own PostgreSQL, in a folder that lasts across restart().
  bool embedded_database = false;
  // Makes a certificate for 127.0.0.1, and serves with it.
  bool tls = false;
};

// Failures throw, with the server's log. A server that is still running at the end is stopped, and
// the test fails unless it exits 0.
class TestServer {
 public:
  // Returns once players can join.
  explicit TestServer(ServerOptions options = {});
  ~TestServer();

  // SIGKILL, if it runs; then a new process, on new ports.
  void restart();
  Process& process() { return *process_; }
  std::string log() const { return process_->err(); }
  [[nodiscard]] bool logs(const std::string& text) const;  // Eventually.

  int game_port() const { return port_of("game"); }
  int admin_port() const { return port_of("admin"); }
  int metrics_port() const { return port_of("metrics"); }
  int web_port() const { return port_of("websocket"); }
  std::string game_address() const { return "127.0.0.1:" + std::to_string(game_port()); }
  std::string admin_address() const { return "127.0.0.1:" + std::to_string(admin_port()); }
  const std::string& database_url() const { return options_.database_url; }
  // Empty without TLS.
  const std::string& certificate_file() const { return certificate_file_; }

  HttpReply get(const std::string& path) const;
  // One series, as /metrics spells it: gasworks_activations_total{result="ok"}. Throws if absent.
  double metric(const std::string& series) const;

 private:
  int port_of(const std::string& name) const;

  ServerOptions options_;
  TemporaryFolder folder_;
  std::string certificate_file_;
  std::unique_ptr<Process> process_;
};

}  // namespace gasworks::test
