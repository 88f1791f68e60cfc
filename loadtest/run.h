// Runs a swarm in real time over gRPC, all on the calling thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/cpp/grpc_transport.h"
#include "loadtest/report/report.h"

namespace gasworks::loadtest {

struct Run {
  Plan plan;
  // Dealt out to the bots in turn.
  std::vector<client::GrpcOptions> servers;
  // Zero: until `interrupted`.
  Duration length{};

  std::function<bool()> interrupted;
  // Once a second.
  std::function<void(const Sample&)> on_sample;
  // May be empty.
  std::function<void(const std::string& line)> narrate;
};

// It ends early if every bot has met an error that trying again would not cure.
Report run_bots(const Run& run);

}  // namespace gasworks::loadtest
