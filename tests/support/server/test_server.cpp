// The real `gasworks serve`, on free ports and a real database.
#include "tests/support/server/test_server.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <utility>

#include "tests/support/postgres/test_postgres.h"

namespace gasworks::test {
namespace {

// What follows `start` on the line that begins with it.
std::optional<std::string> rest_of_line(const std::string& text, const std::string& start) {
  const std::size_t line = ("\n" + text).find("\n" + start);
  if (line == std::string::npos) return std::nullopt;
  const std::size_t rest = line + start.size();
  return text.substr(rest, text.find('\n', rest) - rest);
}

void make_certificate(const std::string& certificate_file, const std::string& key_file) {
  const Finished made = run_program(
      {"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
       "-days", "2", "-subj", "/CN=localhost", "-addext",
       "subjectAltName=IP:127.0.0.1,DNS:localhost", "-out", certificate_file, "-keyout", key_file});
  if (made.exit_code != 0) throw std::runtime_error("openssl failed: " + made.err);
}

}  // namespace

std::string new_test_database() {
  static TestPostgres postgres;
  return postgres.new_database();
}

TestServer::TestServer(ServerOptions options) : options_(std::move(options)) {
  Words& flags = options_.flags;
  const auto unless_given = [&](const std::string& flag, const std::string& value) {
    if (std::ranges::find(flags, flag) == flags.end()) flags.insert(flags.end(), {flag, value});
  };
  for (const char* flag : {"--game-port", "--admin-port", "--metrics-port", "--web-port"}) {
    unless_given(flag, "0");
  }
  unless_given("--workers", "2");
  // A busy test machine is not a full server, and a TestPlayer that nobody waits on is not a lost
  // client. A later --limit wins over these.
  flags.insert(flags.begin(),
               {"--limit", "worker_load_percent=100,stall_ms=600000,idle_ms=600000"});

  unless_given("--data-dir", folder_.path() / "data");
  if (!options_.embedded_database) {
    if (options_.database_url.empty()) options_.database_url = new_test_database();
    unless_given("--database-url", options_.database_url);
  }
  if (options_.tls) {
    certificate_file_ = folder_.path() / "certificate.pem";
    make_certificate(certificate_file_, folder_.path() / "key.pem");
    unless_given("--tls-cert-file", certificate_file_);
    unless_given("--tls-key-file", folder_.path() / "key.pem");
  }
  restart();
}

TestServer::~TestServer() {
  if (process_->running()) {
    process_->signal(SIGCONT);
    process_->signal(SIGINT);
    const bool ended = eventually([this] { return !process_->running(); });
    EXPECT_TRUE(ended && process_->wait() == 0) << "the server did not stop cleanly";
  }
  if (testing::Test::HasFailure() || std::uncaught_exceptions() > 0) {
    std::cerr << "The server's log:\n" << log();
  }
}

void TestServer::restart() {
  Words command = {gasworks_binary(), "serve", options_.pack};
  command.insert(command.end(), options_.flags.begin(), options_.flags.end());
  process_.reset();
  process_ = std::make_unique<Process>(command);

  const auto ready = [this] { return process_->out().ends_with("ready\n"); };
  if (!eventually([&] { return ready() || !process_->running(); }) || !ready()) {
    throw std::runtime_error("the server did not start:\n" + log());
  }
}

bool TestServer::logs(const std::string& text) const {
  return eventually([&] { return log().find(text) != std::string::npos; });
}

int TestServer::port_of(const std::string& name) const {
  const std::string address = rest_of_line(process_->out(), name + ":").value();
  return std::stoi(address.substr(address.rfind(':') + 1));
}

HttpReply TestServer::get(const std::string& path) const {
  return http_get(metrics_port(), path, certificate_file_);
}

double TestServer::metric(const std::string& series) const {
  const std::optional<std::string> value = rest_of_line(get("/metrics").body, series + " ");
  if (!value) throw std::runtime_error("/metrics has no " + series);
  return std::stod(*value);
}

}  // namespace gasworks::test
