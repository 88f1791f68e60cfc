// Runs every OverEachTransport test twice.
#include "tests/system/end_to_end/both_transports.h"

namespace gasworks::test {

INSTANTIATE_TEST_SUITE_P(, OverEachTransport,
                         testing::Values(Transport::kGrpc, Transport::kWebSocket),
                         [](const auto& each) {
                           return each.param == Transport::kGrpc ? "Grpc" : "WebSocket";
                         });

}  // namespace gasworks::test
