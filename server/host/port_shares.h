// Divides the process's file descriptors, so that a crowd at one port leaves the others theirs, and
// the database, replays and the pack theirs.
#pragma once

#include <cstddef>

#include "net/server/port.h"
#include "server/host/config.h"
#include "server/ops/log.h"

namespace gasworks::host {

struct PortShares {
  net::PortLimits players;  // The game's port and the web's draw on one pool.
  net::PortLimits admin;
  net::PortLimits metrics;
};

// Warns if `open_files` is too few for the `connections` limit.
PortShares share_descriptors(std::size_t open_files, const Config& config, const ops::Log& log);

}  // namespace gasworks::host
