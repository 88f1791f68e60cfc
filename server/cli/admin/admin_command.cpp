// What the subcommands of `gasworks admin` share.
#include "server/cli/admin/admin_command.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "server/cli/admin/text.h"
#include "server/gateway/grpc/call_server.h"
#include "server/ops/secret.h"

namespace gasworks::cli {
namespace {

std::string read_admin_file(const std::filesystem::path& file) {
  try {
    return ops::read_secret(file);
  } catch (const std::invalid_argument& error) {
    throw BadInput(error.what());
  }
}

// The variables are read here, once, so that none can override a flag given further left.
std::string variable(const char* name, const std::string& fallback = "") {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : fallback;
}

// gRPC would take a missing port for 443, and wrap one that is too large.
bool is_server_address(const std::string& address) {
  if (address.starts_with("unix:")) return true;
  const std::size_t colon = address.rfind(':');
  if (colon == std::string::npos || colon == 0) return false;
  const char* end = address.data() + address.size();
  std::uint16_t port = 0;
  return std::from_chars(address.data() + colon + 1, end, port).ptr == end && port != 0;
}

bool is_connection_failure(const admin::Failure& failure) {
  return failure.code() == grpc::UNAVAILABLE &&
         !std::string_view(failure.what()).ends_with("try again");
}

}  // namespace

AdminConnection::AdminConnection()
    : server_(variable("GASWORKS_ADMIN_SERVER", admin::ClientOptions{}.address)),
      token_file_(variable("GASWORKS_ADMIN_TOKEN_FILE")) {}

void AdminConnection::add_options(Command command) {
  command.add("--server", &server_, "The server's admin port (or GASWORKS_ADMIN_SERVER)")
      .value_name("HOST:PORT");
  command
      .add("--token-file", &token_file_,
           "A file that holds the admin token (or GASWORKS_ADMIN_TOKEN_FILE, GASWORKS_ADMIN_TOKEN)")
      .value_name("FILE");
  command.add("--tls", &tls_, "Connect with TLS, trusting the system's authorities");
  command.add("--tls-ca", &tls_ca_, "Connect with TLS, trusting these certificates")
      .value_name("FILE");
  command.add("--timeout", &timeout_seconds_, "How long to wait for an answer")
      .value_name("SECONDS")
      .between(0.1, 3600);
  command.add("--json", &json_, "Print the server's answer as JSON");
}

admin::ClientOptions AdminConnection::client_options() const {
  admin::ClientOptions options{
      .address = server_,
      .token =
          token_file_.empty() ? variable("GASWORKS_ADMIN_TOKEN") : read_admin_file(token_file_),
      .tls = tls_ || !tls_ca_.empty(),
      .tls_authority = tls_ca_.empty() ? "" : read_admin_file(tls_ca_),
      .timeout = std::chrono::milliseconds{static_cast<std::int64_t>(timeout_seconds_ * 1000)}};
  if (!is_server_address(server_)) {
    throw BadInput("--server takes HOST:PORT, with a port from 1 to 65535, not \"" + server_ +
                   "\"");
  }
  if (!tls_ca_.empty() && options.tls_authority.find("-----BEGIN ") == std::string::npos) {
    throw BadInput("--tls-ca: " + tls_ca_.string() + " holds no PEM certificate");
  }
  if (!std::ranges::all_of(options.token, [](char c) { return c >= ' ' && c <= '~'; })) {
    throw BadInput("the admin token must be one line of printable ASCII");
  }
  return options;
}

ExitCode AdminConnection::run(const std::function<void(const admin::Client&)>& action) const {
  gateway::prepare_grpc();
  try {
    action(admin::Client(client_options()));
  } catch (const admin::Failure& failure) {
    if (failure.code() == grpc::INVALID_ARGUMENT) throw BadInput(failure.what());
    if (failure.code() == grpc::UNIMPLEMENTED) {
      throw std::runtime_error(server_ + " does not serve this call; is it the admin port?");
    }
    if (!is_connection_failure(failure)) throw;
    throw std::runtime_error(
        "no admin API answers at " + server_ +
        "; is `gasworks serve` running, and does --tls or --tls-ca match it? (" + failure.what() +
        ")");
  }
  return ExitCode::kSuccess;
}

void AdminConnection::print(const google::protobuf::Message& response,
                            const std::function<void()>& as_text) const {
  if (!json_) return as_text();
  std::cout << to_json(response) << '\n';
}

Command admin_subcommand(Command admin, const SharedConnection& connection, const std::string& name,
                         const std::string& description,
                         std::function<void(const admin::Client&)> action) {
  Command command = admin.subcommand(name, description);
  connection->add_options(command);
  command.on_run([connection, action = std::move(action)] { return connection->run(action); });
  return command;
}

}  // namespace gasworks::cli
