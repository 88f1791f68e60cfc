#include "content/files/read_file.h"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace gasworks::content {

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path, error);
  if (status.type() == std::filesystem::file_type::not_found) throw UnreadableFile("no such file");
  if (error) throw UnreadableFile("cannot be read: " + error.message());
  if (is_directory(status)) throw UnreadableFile("this is a folder, not a file");
  if (!is_regular_file(status)) throw UnreadableFile("this is not a regular file");

  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) throw UnreadableFile("cannot be read: " + error.message());
  if (size > max_bytes) throw UnreadableFile(larger_than(max_bytes));

  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw UnreadableFile("cannot be read: " + std::generic_category().message(errno));
  std::string bytes(static_cast<std::size_t>(size), '\0');
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(size))) {
    throw UnreadableFile("cannot be read to its end");
  }
  return bytes;
}

std::string larger_than(std::size_t max_bytes) {
  return "the file is larger than the limit of " + std::to_string(max_bytes >> 20U) + " MiB";
}

}  // namespace gasworks::content
