// Reads a database URL without ever repeating its password.
#pragma once

#include <chrono>
#include <string>

namespace gasworks::store {

// The URL as libpq's keywords, with our defaults for those it leaves out. Throws DatabaseError.
std::string connection_string(const std::string& url, std::chrono::milliseconds timeout);

}  // namespace gasworks::store
