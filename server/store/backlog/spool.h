// A backlog on disk, which outlasts a server that stops or dies during an outage.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/store/backlog/backlog.h"
#include "server/store/descriptor.h"

namespace gasworks::store {

// Whose backlog it is: one run of a server, on one database.
struct Sender {
  std::string database;  // Its identity.
  int server = 0;
};

// One file, which its owner keeps locked against other servers that share the folder. Everything
// throws std::exception, with the cause.
class Spool {
 public:
  Spool(const std::filesystem::path& folder, const Sender& sender);

  // Those in the folder, earliest run first. Their owners may still be running.
  static std::vector<Sender> senders_in(const std::filesystem::path& folder);

  // False if another server has it, or has had it removed.
  bool claim();
  BacklogImage read() const;
  // Whole or not at all, and on disk when it returns. Makes the folder if need be.
  void write(const BacklogImage& image);
  // Does nothing unless it has been claimed or written.
  void remove();

  bool is_held() const { return lock_.is_open(); }
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path beside(const char* extension) const;
  bool lock();

  std::filesystem::path path_;
  Descriptor lock_;
  std::size_t written_hash_ = 0;
};

}  // namespace gasworks::store
