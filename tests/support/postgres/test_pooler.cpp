// A real pgbouncer on loopback, in front of a TestPostgres.
#include "tests/support/postgres/test_pooler.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <fstream>
#include <random>
#include <stdexcept>

#include "server/store/cluster/child_process.h"
#include "server/store/cluster/file_lock.h"

namespace gasworks::test {
namespace {

int unused_loopback_port() {
  const store::Descriptor probe(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  if (::bind(probe.number(), generic, size) != 0 ||
      ::getsockname(probe.number(), generic, &size) != 0) {
    throw std::runtime_error("no port is free on loopback");
  }
  return ntohs(address.sin_port);
}

std::string whole_file(const std::filesystem::path& path) {
  std::ifstream file(path);
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace

TestPooler::TestPooler(const TestPostgres& postgres, const std::string& settings)
    : folder_(postgres.socket_folder()),
      port_(unused_loopback_port()),
      password_("secret" + std::to_string(std::random_device()())) {
  // Under root, pgbouncer runs as PostgreSQL's user, who must get to that user's own folder.
  permissions(folder_.parent_path(), std::filesystem::perms::others_exec,
              std::filesystem::perm_options::add);
  restart(settings);
}

TestPooler::~TestPooler() { stop(); }

std::string TestPooler::url_for(const std::string& direct_url) const {
  const std::size_t name = direct_url.find("///") + 3;
  return "postgresql://gasworks:" + password_ + "@127.0.0.1:" + std::to_string(port_) + "/" +
         direct_url.substr(name, direct_url.find('?') - name);
}

void TestPooler::restart(const std::string& settings) {
  stop();
  const std::string stem = folder_ / ("pgbouncer-" + std::to_string(port_));
  std::ofstream(stem + ".users") << R"("gasworks" ")" << password_ << "\"\n";
  std::ofstream(stem + ".ini") << "[databases]\n* = port=5432 host=" << folder_.string()
                               << "\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = " << port_
                               << "\nunix_socket_dir =\nauth_type = md5\nauth_file = " << stem
                               << ".users\nserver_login_retry = 1\n"
                               << settings << '\n';
  const store::Descriptor log = store::open_or_throw(stem + ".log", O_WRONLY | O_CREAT | O_TRUNC);
  process_ =
      std::make_unique<store::ChildProcess>(store::Launch{{"/usr/sbin/pgbouncer", stem + ".ini"},
                                                          store::unprivileged_account(folder_),
                                                          log.number(),
                                                          log.number()});
  while (whole_file(stem + ".log").find("process up") == std::string::npos) {
    if (process_->wait_for_exit(std::chrono::milliseconds{5})) {
      throw std::runtime_error("/usr/sbin/pgbouncer did not start: " + whole_file(stem + ".log"));
    }
  }
}

// Its answer to SIGINT is to wait for its clients.
void TestPooler::stop() {
  if (process_ && !process_->wait_for_exit({})) ::kill(process_->id(), SIGKILL);
  process_.reset();
}

}  // namespace gasworks::test
