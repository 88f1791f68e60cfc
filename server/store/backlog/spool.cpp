#include "server/store/backlog/spool.h"

#include <algorithm>
#include <fstream>
#include <regex>

#include "server/store/backlog/image_json.h"
#include "server/store/cluster/file_lock.h"

namespace gasworks::store {
namespace {

[[noreturn]] void throw_last_error(const std::filesystem::path& path) {
  throw std::system_error(errno, std::generic_category(), path.string());
}

void flush_to_disk(const std::filesystem::path& path) {
  if (::fsync(open_or_throw(path, O_RDONLY).number()) != 0) throw_last_error(path);
}

}  // namespace

Spool::Spool(const std::filesystem::path& folder, const Sender& sender)
    : path_(folder / (sender.database + "-" + std::to_string(sender.server) + ".json")) {}

std::vector<Sender> Spool::senders_in(const std::filesystem::path& folder) {
  std::vector<Sender> senders;
  const std::regex pattern(R"(([0-9a-f]+)-([0-9]{1,10})\.json)");
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder)) {
    const std::string name = entry.path().filename().string();
    std::smatch parts;
    if (!std::regex_match(name, parts, pattern)) continue;
    senders.push_back({parts[1], static_cast<int>(std::stoll(parts[2]))});
  }
  std::ranges::sort(senders, {}, &Sender::server);
  return senders;
}

bool Spool::claim() {
  if (!lock()) return false;
  if (!std::filesystem::exists(path_)) remove();
  return is_held();
}

BacklogImage Spool::read() const {
  std::ifstream file(path_);
  if (!file) throw_last_error(path_);
  return read_image(Json::parse(file));
}

void Spool::write(const BacklogImage& image) {
  const std::string text = write_image(image).dump();
  const std::size_t hash = std::hash<std::string>{}(text);
  if (is_held() && hash == written_hash_) return;
  std::filesystem::create_directories(path_.parent_path());
  if (!is_held() && !lock()) throw std::runtime_error(path_.string() + ": another server has it");

  const std::filesystem::path draft = beside(".new");
  open_or_throw(draft, O_WRONLY | O_CREAT);  // For its owner alone.
  if (!(std::ofstream(draft) << text << std::flush)) throw_last_error(draft);
  flush_to_disk(draft);
  std::filesystem::rename(draft, path_);
  flush_to_disk(path_.parent_path());
  written_hash_ = hash;
}

void Spool::remove() {
  if (!is_held()) return;
  for (const char* extension : {".json", ".new", ".lock"}) {
    std::filesystem::remove(beside(extension));
  }
  // Once its receipt is gone, a file that a power cut brought back would be delivered again.
  flush_to_disk(path_.parent_path());
  lock_ = {};
}

std::filesystem::path Spool::beside(const char* extension) const {
  return std::filesystem::path(path_).replace_extension(extension);
}

bool Spool::lock() {
  Descriptor file = open_or_throw(beside(".lock"), O_RDWR | O_CREAT);
  if (lock_within(file, std::chrono::milliseconds::zero())) lock_ = std::move(file);
  written_hash_ = 0;
  return is_held();
}

}  // namespace gasworks::store
