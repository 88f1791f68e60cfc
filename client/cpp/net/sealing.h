#pragma once

#include <memory>

#include "client/cpp/transport.h"

namespace gasworks::client {

// For a transport whose datagrams go as they are: seals and opens them, and answers the server's
// challenges.
std::unique_ptr<Transport> with_sealed_datagrams(std::unique_ptr<Transport> bare);

}  // namespace gasworks::client
