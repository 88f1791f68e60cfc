// Reads keys, certificates and passwords from files.
#include "server/ops/secret.h"

#include <cerrno>
#include <fstream>
#include <stdexcept>
#include <system_error>

namespace gasworks::ops {
namespace {

// A long name that leads nowhere may be the secret itself, given to the wrong flag.
std::string name_to_show(const std::filesystem::path& file) {
  constexpr std::size_t kShortestSecret = 16;
  std::error_code ignored;
  const std::string name = file.string();
  const bool is_path = name.size() < kShortestSecret || file.has_extension() ||
                       exists(file, ignored) || exists(file.parent_path(), ignored);
  return is_path ? name : name.substr(0, 4) + "... (shortened, as it may be a secret)";
}

}  // namespace

std::string read_secret(const std::filesystem::path& file) {
  constexpr std::size_t kMaxBytes = 1 << 20;
  const auto problem = [&](const std::string& cause) {
    return std::invalid_argument(name_to_show(file) + ": " + cause);
  };

  // The messages below repeat the name, which would then hold a password.
  if (file.string().find("://") != std::string::npos) {
    throw std::invalid_argument("a URL was given where the name of a file belongs");
  }

  std::string text(kMaxBytes + 1, '\0');
  std::ifstream input(file, std::ios::binary);
  if (input) input.read(text.data(), static_cast<std::streamsize>(text.size()));
  if (!input.is_open() || input.bad()) throw problem(std::generic_category().message(errno));
  text.resize(static_cast<std::size_t>(input.gcount()));
  if (text.size() > kMaxBytes) throw problem("the file is larger than 1 MiB");

  while (text.ends_with('\n') || text.ends_with('\r')) text.pop_back();
  if (text.empty()) throw problem("the file is empty");
  text.shrink_to_fit();
  return text;
}

}  // namespace gasworks::ops
