// Reads a database URL without ever repeating its password.
#pragma once

#include <chrono>
#include <string>

namespace gasworks::store {

// Throws std::invalid_argument if the URL could never work, whatever is listening.
void check_url(const std::string& url);

// The URL as libpq's keywords, with our defaults for those it leaves out. Checks it first.
std::string connection_string(const std::string& url, std::chrono::milliseconds timeout);

}  // namespace gasworks::store
