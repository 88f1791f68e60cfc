// Creates and starts a PostgreSQL cluster in a folder.
#include "server/store/cluster/cluster.h"

#include <sys/stat.h>
#include <sys/un.h>

#include <cctype>
#include <fstream>

#include "server/store/cluster/file_lock.h"

namespace gasworks::store {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kDyingServerPatience{2};
constexpr std::chrono::seconds kOldProcessesPatience{60};
constexpr std::chrono::minutes kStartPatience{5};
constexpr std::uintmax_t kMaxLogBytes = 1 << 20;

constexpr std::string_view kSocketName = ".s.PGSQL.5432";
// Relative to data/, where PostgreSQL runs, so that no path is too long for it.
constexpr std::string_view kSocketFolder = "..";

// Lines of postmaster.pid, from 0.
constexpr std::size_t kProcessIdLine = 0;
constexpr std::size_t kSocketFolderLine = 4;
constexpr std::size_t kStatusLine = 7;

std::string read_line(const fs::path& path, std::size_t index) {
  std::ifstream file(path);
  std::string line;
  for (std::size_t i = 0; i <= index; ++i) {
    if (!std::getline(file, line)) return "";
  }
  return line;
}

std::string percent_encode(std::string_view text) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string encoded;
  for (const unsigned char c : text) {
    if (std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_') {
      encoded += static_cast<char>(c);
    } else {
      encoded += {'%', kDigits[c >> 4], kDigits[c & 15]};
    }
  }
  return encoded;
}

// An open folder has a second name under /proc, which is short and passes through no parent.
std::string alias_of(const std::string& process, int descriptor, const std::string& why_needed) {
  if (!fs::exists("/proc/self/fd")) {
    throw DatabaseError(why_needed + ", and /proc is not mounted; choose another --data-dir");
  }
  return "/proc/" + process + "/fd/" + std::to_string(descriptor);
}

// The folder itself comes last, as its owner is what says that this has been done.
void hand_to(const Account& account, const fs::path& folder) {
  const auto give = [&](const fs::path& path) {
    if (::lchown(path.c_str(), account.user, account.group) == 0) return;
    const std::string cause = std::generic_category().message(errno);
    throw DatabaseError("cannot give " + path.string() + " to PostgreSQL's user: " + cause);
  };
  struct stat status = {};
  if (::stat(folder.c_str(), &status) == 0 && status.st_uid == account.user) return;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) give(entry);
  give(folder);
}

}  // namespace

Cluster::Cluster(const fs::path& data_dir) try {
  fs::create_directories(data_dir);
  const fs::path folder = fs::canonical(data_dir);
  server_lock_ = open_or_throw(folder / "lock", O_RDWR | O_CREAT);
  if (!lock_within(server_lock_, kDyingServerPatience)) {
    throw DatabaseError("another server is using the data folder " + folder.string() +
                        "; stop it, or choose another --data-dir");
  }

  log_path_ = folder / "postgres.log";
  if (fs::exists(log_path_) && fs::file_size(log_path_) > kMaxLogBytes) fs::remove(log_path_);
  log_ = open_or_throw(log_path_, O_WRONLY | O_CREAT | O_APPEND);

  home_ = folder / "postgres";
  fs::create_directory(home_);
  open_home_ = open_or_throw(home_, O_RDONLY | O_DIRECTORY);
  fs::permissions(home_, fs::perms::owner_all);
  account_ = unprivileged_account(home_);
  if (account_) hand_to(*account_, home_);
} catch (const fs::filesystem_error& error) {
  throw DatabaseError("cannot use the data folder " + data_dir.string() + ": " +
                      error.code().message());
}

void Cluster::start() try {
  stop();
  // After a crash, the last run's processes may still be on their way out.
  const Descriptor lock = open_or_throw(home_, O_RDONLY | O_DIRECTORY);
  if (!lock_within(lock, kOldProcessesPatience)) {
    throw DatabaseError("an earlier PostgreSQL is still running in " + home_.string());
  }
  const fs::path programs = find_postgres_programs(read_line(home_ / "data/PG_VERSION", 0));
  if (!fs::exists(home_ / "data")) create(programs, lock);
  remove_stale_lock_files();
  postgres_ = std::make_unique<ChildProcess>(launch(
      {programs / "postgres", "-D", path_for_postgres("data"), "--listen_addresses=", "--port=5432",
       "--unix_socket_directories=" + std::string(kSocketFolder), "--shared_buffers=16MB",
       "--dynamic_shared_memory_type=mmap", "--jit=off", "--log_checkpoints=off"},
      lock));
  await_ready();
} catch (const fs::filesystem_error& error) {
  throw DatabaseError("cannot use " + error.path1().string() + ": " + error.code().message());
}

bool Cluster::is_running() { return postgres_ && !postgres_->wait_for_exit({}); }

std::string Cluster::url(const std::string& database) const {
  std::string host = home_.string();
  // libpq takes a comma to separate two hosts.
  if ((home_ / kSocketName).string().size() >= sizeof(sockaddr_un::sun_path) ||
      host.find(',') != std::string::npos) {
    host = alias_of(std::to_string(::getpid()), open_home_.number(),
                    home_.string() + " is too long a path for a socket");
  }
  return "postgresql:///" + database + "?user=gasworks&port=5432&host=" + percent_encode(host);
}

// Built under another name, so that an interrupted run leaves no half of a cluster.
void Cluster::create(const fs::path& programs, const Descriptor& lock) {
  fs::remove_all(home_ / "data.new");
  ChildProcess initdb(launch(
      {programs / "initdb", "--pgdata=" + path_for_postgres("data.new"), "--username=gasworks",
       "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"},
      lock));
  if (!initdb.wait_for_exit(kStartPatience) || !initdb.succeeded()) {
    throw DatabaseError("cannot create the embedded database: " + last_complaint());
  }
  fs::rename(home_ / "data.new", home_ / "data");
  ::fsync(open_home_.number());
}

// Our own processes are known to be gone, though a zombie or a stranger may have their id. The
// files of a PostgreSQL that someone started by hand are left for PostgreSQL to judge.
void Cluster::remove_stale_lock_files() const {
  const fs::path pid_file = home_ / "data/postmaster.pid";
  const std::string socket_folder = read_line(pid_file, kSocketFolderLine);
  if (!socket_folder.empty() && socket_folder != kSocketFolder) return;
  if (socket_folder == kSocketFolder) fs::remove(pid_file);
  fs::remove(home_ / (std::string(kSocketName) + ".lock"));
}

void Cluster::await_ready() {
  const fs::path pid_file = home_ / "data/postmaster.pid";
  const auto deadline = std::chrono::steady_clock::now() + kStartPatience;
  while (read_line(pid_file, kProcessIdLine) != std::to_string(postgres_->id()) ||
         !read_line(pid_file, kStatusLine).starts_with("ready")) {
    if (postgres_->wait_for_exit(std::chrono::milliseconds{10}) ||
        std::chrono::steady_clock::now() > deadline) {
      throw DatabaseError("cannot start the embedded database: " + last_complaint());
    }
  }
}

Launch Cluster::launch(std::vector<std::string> arguments, const Descriptor& lock) const {
  return {std::move(arguments), account_, log_.number(), lock.number()};
}

std::string Cluster::path_for_postgres(const std::string& name) const {
  if (!account_ || can_reach(*account_, home_)) return home_ / name;
  const std::string why = "PostgreSQL's user may not enter the folders above " + home_.string();
  return alias_of("self", kInheritedDescriptor, why) + "/" + name;
}

std::string Cluster::last_complaint() const {
  std::ifstream log(log_path_);
  std::string complaint = "it gave no reason";
  for (std::string line; std::getline(log, line);) {
    for (const std::string_view mark : {"FATAL:", "PANIC:", "error:"}) {
      if (const auto at = line.find(mark); at != std::string::npos) complaint = line.substr(at);
    }
  }
  return complaint + " (see " + log_path_.string() + ")";
}

}  // namespace gasworks::store
