#include "server/replay/replay_folder.h"

#include <unistd.h>

#include <atomic>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace gasworks::replay {

struct ReplayFolder::File {
  std::filesystem::path stem;
  std::atomic<bool> abandoned = false;
  // These two belong to the folder's thread. The first write settles the path.
  std::filesystem::path path;
  bool failed = false;
};

namespace {

// A match's id is somebody's text, and must not steer the path.
std::string file_stem(const match::MatchOptions& options) {
  std::string stem = std::to_string(options.started_at.time_since_epoch().count()) + "-";
  for (const char c : options.id.substr(0, 100)) {
    stem += std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '-' ? c : '_';
  }
  return stem;
}

std::filesystem::path unused_path(const std::filesystem::path& stem) {
  std::error_code ignored;
  std::filesystem::path path = stem.string() + ".replay";
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy) {
    path = stem.string() + "." + std::to_string(copy) + ".replay";
  }
  return path;
}

// It is opened anew each time, so that a thousand matches hold no file descriptors.
bool append_to(const std::filesystem::path& path, const std::string& bytes, bool is_new) {
  std::ofstream stream(path, std::ios::binary | std::ios::app);
  if (is_new && stream) {
    // It will hold profiles.
    std::error_code ignored;
    permissions(path, std::filesystem::perms::others_all, std::filesystem::perm_options::remove,
                ignored);
  }
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  return stream.good();
}

}  // namespace

ReplayFolder::ReplayFolder(std::filesystem::path folder,
                           std::function<void(const std::string&)> warn)
    : folder_(std::move(folder)), warn_(std::move(warn)) {
  std::error_code error;
  std::filesystem::create_directories(folder_, error);
  if (!error && access(folder_.c_str(), W_OK | X_OK) != 0)
    error.assign(errno, std::generic_category());
  if (error) {
    throw std::runtime_error("cannot record into " + folder_.string() + ": " + error.message());
  }
  thread_ = std::thread([this] { write_until_stopped(); });
}

ReplayFolder::~ReplayFolder() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

Sink ReplayFolder::open(const match::MatchOptions& options) {
  auto file = std::make_shared<File>();
  file->stem = folder_ / file_stem(options);
  return [this, file](Bytes bytes) { queue(file, std::move(bytes)); };
}

void ReplayFolder::queue(const std::shared_ptr<File>& file, Bytes bytes) {
  if (file->abandoned) return;
  std::unique_lock lock(mutex_);
  if (backlog_bytes_ > kMaxBacklogBytes) {
    lock.unlock();
    file->abandoned = true;
    warn_("the replay " + file->stem.string() + " ends early: the disk is not keeping up");
    return;
  }
  backlog_bytes_ += bytes->size();
  backlog_.push_back({file, std::move(bytes)});
  lock.unlock();
  changed_.notify_one();
}

void ReplayFolder::write_until_stopped() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !backlog_.empty(); });
    if (backlog_.empty()) return;
    const Chunk chunk = std::move(backlog_.front());
    backlog_.pop_front();
    backlog_bytes_ -= chunk.bytes->size();
    lock.unlock();

    File& file = *chunk.file;
    if (file.failed) continue;
    const bool is_new = file.path.empty();
    if (is_new) file.path = unused_path(file.stem);
    if (append_to(file.path, *chunk.bytes, is_new)) continue;
    file.abandoned = file.failed = true;
    warn_("the replay " + file.path.string() +
          " ends early: " + std::generic_category().message(errno));
  }
}

}  // namespace gasworks::replay
