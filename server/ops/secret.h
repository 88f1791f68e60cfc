// Reads keys, certificates and passwords from files.
#pragma once

#include <filesystem>
#include <string>

namespace gasworks::ops {

// The file's text without the line ending that editors and `echo` add. Throws std::invalid_argument
// if it is unreadable, empty or over 1 MiB; the message names the file and never what is in it.
std::string read_secret(const std::filesystem::path& file);

}  // namespace gasworks::ops
