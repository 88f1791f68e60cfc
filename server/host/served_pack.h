#pragma once

#include <string>

#include "server/lobby/lobby.h"
#include "server/ops/log.h"
#include "server/replay/archive.h"
#include "sim/pack/registry.h"

namespace gasworks::host {

// Logs the pack's warnings, and gives its sources to `archive`, if any. Throws content::BadPack.
lobby::PackEdition load_served_pack(const std::string& path, const sim::Registry& registry,
                                    replay::Archive* archive, const ops::Log& log);

}  // namespace gasworks::host
