// From a server's flags to its settings.
#pragma once

#include <string>
#include <vector>

#include "server/cli/serve/flags.h"
#include "server/host/config.h"

namespace gasworks::cli {

// Throws BadInput.
host::Config make_config(const ServeFlags& flags);

// Reads the key files again into the config's `keys`. One that holds no key keeps the last that it
// held, and is named in the result.
std::string refresh_token_keys(const ServeFlags& flags, std::vector<gateway::TokenKey>& keys);

}  // namespace gasworks::cli
