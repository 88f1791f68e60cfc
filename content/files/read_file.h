// Reads a whole file of bounded size.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace gasworks::content {

// Its message gives the cause, without the file's name.
class UnreadableFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Reads only a regular file, as a pipe or a device may never end. Throws UnreadableFile.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// "the file is larger than the limit of 16 MiB"
std::string larger_than(std::size_t max_bytes);

}  // namespace gasworks::content
