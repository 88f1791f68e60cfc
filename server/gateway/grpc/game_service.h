// What the game's gRPC port serves: Game.Play, and the health and reflection that tools expect.
#pragma once

#include "net/server/port.h"
#include "server/gateway/gate.h"
#include "server/gateway/grpc/health.h"

namespace gasworks::gateway {

net::Service game_service(Gate& gate, IsServing is_serving);

}  // namespace gasworks::gateway
