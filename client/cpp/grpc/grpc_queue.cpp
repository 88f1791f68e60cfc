#include "client/cpp/grpc/grpc_queue.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/security/credentials.h>

#include <utility>

#include "client/cpp/grpc/play_call.h"

namespace gasworks::client {
namespace {

// A Welcome carries the level: two million triangles come to about half of this.
constexpr int kMaxResponseBytes = 128 << 20;
constexpr std::chrono::microseconds kShortestPoll{100};

std::shared_ptr<grpc::Channel> make_channel(const GrpcOptions& options) {
  grpc::ChannelArguments arguments;
  arguments.SetMaxReceiveMessageSize(kMaxResponseBytes);
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  arguments.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  // Updates are small, so probing for a larger window only costs packets.
  arguments.SetInt(GRPC_ARG_HTTP2_BDP_PROBE, 0);
  arguments.SetInt(GRPC_ARG_HTTP2_STREAM_LOOKAHEAD_BYTES, 1 << 20);
  grpc::SslCredentialsOptions tls;
  tls.pem_root_certs = options.root_certificates;
  return grpc::CreateCustomChannel(
      options.address, options.tls ? grpc::SslCredentials(tls) : grpc::InsecureChannelCredentials(),
      arguments);
}

class QueuedTransport final : public Transport {
 public:
  QueuedTransport(grpc::CompletionQueue& queue, GrpcOptions options)
      : queue_(queue), options_(std::move(options)) {}
  ~QueuedTransport() override { close(); }

  // On a new channel: the old one's connection may be the very thing that died.
  void open() override {
    close();
    call_ = std::make_shared<PlayCall>();
    call_->start(make_channel(options_), queue_);
  }

  void send(std::string_view message) override {
    if (call_) call_->send(message);
  }

  Received receive(std::string& bytes) override {
    const Received received = call_ ? call_->receive(bytes) : Received::kNothing;
    if (received == Received::kEnded) close();
    return received;
  }

  void close() override {
    if (call_) std::exchange(call_, nullptr)->abandon();
  }

 private:
  grpc::CompletionQueue& queue_;
  GrpcOptions options_;
  std::shared_ptr<PlayCall> call_;
};

}  // namespace

GrpcQueue::GrpcQueue() : queue_(std::make_unique<grpc::CompletionQueue>()) {}

GrpcQueue::~GrpcQueue() {
  if (!shut_down_) shut_down();
  run_until_shut_down();
}

std::unique_ptr<Transport> GrpcQueue::make_transport(const GrpcOptions& options) {
  return std::make_unique<QueuedTransport>(*queue_, options);
}

void GrpcQueue::run_for(std::chrono::microseconds duration, std::chrono::microseconds overtime) {
  const auto from_now = [](std::chrono::microseconds wait) {
    return gpr_time_add(gpr_now(GPR_CLOCK_MONOTONIC),
                        gpr_time_from_micros(wait.count(), GPR_TIMESPAN));
  };
  const gpr_timespec earliest = from_now(duration);
  const gpr_timespec latest = from_now(duration + overtime);
  void* tag = nullptr;
  bool ok = false;
  // Past its deadline, the queue gives what it holds but looks at no more sockets.
  while (queue_->AsyncNext(&tag, &ok,
                           gpr_time_min(latest, gpr_time_max(earliest, from_now(kShortestPoll)))) ==
         grpc::CompletionQueue::GOT_EVENT) {
    PlayCall::complete(tag, ok);
  }
}

void GrpcQueue::run_until_shut_down() {
  void* tag = nullptr;
  bool ok = false;
  while (queue_->Next(&tag, &ok)) PlayCall::complete(tag, ok);
}

void GrpcQueue::shut_down() {
  shut_down_ = true;
  queue_->Shutdown();
}

}  // namespace gasworks::client
