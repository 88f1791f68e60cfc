// The game's gRPC port: accepts Game.Play streams, and drains their completions in batches.
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/grpcpp.h>

#include <array>
#include <utility>

#include "gasworks/v1/game.grpc.pb.h"
#include "server/net/grpc/grpc_session.h"

namespace gasworks::net {
namespace {

using RawGameService = v1::Game::WithRawMethod_Play<v1::Game::Service>;

constexpr std::size_t kWaitingCalls = 16;
constexpr int kMaxStreamsPerConnection = 1024;
// Polls in a row that must find nothing before the network counts as quiet.
constexpr std::size_t kQuietPolls = 4;

class PlayerListener final : public GrpcListener {
 public:
  PlayerListener(const ListenOptions& options, Gate& gate, IsServing is_serving) : gate_(gate) {
    traffic_.hold_reads = grpc::Version().starts_with("1.51.");
    grpc::reflection::InitProtoReflectionServerBuilderPlugin();
    grpc::ServerBuilder builder;
    configure(builder);
    server_ = std::make_unique<PolledServer>(builder, options, std::move(is_serving));
    for (WaitingCall& waiting : waiting_) {
      waiting.arrived.handle = [this, &waiting](bool ok) { on_call(waiting, ok); };
      await_call(waiting);
    }
  }

  ~PlayerListener() override {
    traffic_.stopped = true;
    server_->drain();
  }

  int port() const override { return server_->port(); }
  void shut_down() override { server_->shut_down(); }

  // A poll that reads only a window update completes nothing, and a client may send one for each
  // of our writes. So that many empty polls are to be expected before the quiet ones count.
  void before_ticks() override {
    std::size_t expected = traffic_.writes_since_poll.exchange(0, std::memory_order_relaxed);
    std::size_t quiet = 0;
    for (std::size_t polls = most_polls(); polls > 0 && quiet < kQuietPolls; --polls) {
      if (server_->poll_once()) {
        quiet = 0;
      } else if (expected > 0) {
        --expected;
      } else {
        ++quiet;
      }
    }
  }

  void after_ticks() override {
    for (std::size_t polls = most_polls(); polls > 0 && server_->poll_once();) --polls;
  }

 private:
  struct WaitingCall {
    std::unique_ptr<GrpcCall> call;
    Completion arrived;
  };

  // However fast clients send, the ticks get their turn.
  std::size_t most_polls() const { return 256 + 8 * gate_.session_count(); }

  void configure(grpc::ServerBuilder& builder) {
    const ops::Limits& limits = gate_.limits();
    builder.RegisterService(&service_);
    // Above our own limit, so that a message a little too large is told why it was refused.
    builder.SetMaxReceiveMessageSize(static_cast<int>(4 * limits.message_bytes));
    builder.AddChannelArgument(GRPC_ARG_MAX_CONCURRENT_STREAMS, kMaxStreamsPerConnection);
    builder.AddChannelArgument(GRPC_ARG_MAX_CONNECTION_IDLE_MS,
                               static_cast<int>(limits.idle.count()));
    // Probing the bandwidth costs pings, and requests never fill the first window.
    builder.AddChannelArgument(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  }

  void await_call(WaitingCall& waiting) {
    waiting.call = std::make_unique<GrpcCall>();
    service_.RequestPlay(&waiting.call->context, &waiting.call->stream, &server_->queue(),
                         &server_->queue(), &waiting.arrived);
  }

  void on_call(WaitingCall& waiting, bool ok) {
    if (!ok) return;
    const auto session = std::make_shared<GrpcSession>(gate_, traffic_, std::move(waiting.call));
    await_call(waiting);
    session->start();
    gate_.enter(session);
  }

  Gate& gate_;
  GrpcTraffic traffic_;
  RawGameService service_;
  std::unique_ptr<PolledServer> server_;
  std::array<WaitingCall, kWaitingCalls> waiting_;
};

}  // namespace

std::unique_ptr<GrpcListener> listen_for_players(const ListenOptions& options, Gate& gate,
                                                 IsServing is_serving) {
  return std::make_unique<PlayerListener>(options, gate, std::move(is_serving));
}

}  // namespace gasworks::net
