// What the game's gRPC port serves: Game.Play, and the health and reflection that tools expect.
#pragma once

#include "server/net/gate.h"
#include "server/net/grpc/health.h"
#include "server/net/transport/port.h"

namespace gasworks::net {

Service game_service(Gate& gate, IsServing is_serving);

}  // namespace gasworks::net
