// A grpc::Server whose queue the workers poll.
#include "server/net/grpc/polled_server.h"

#include <absl/synchronization/mutex.h>
#include <grpc/support/log.h>
#include <grpcpp/ext/proto_server_reflection_plugin.h>
#include <grpcpp/resource_quota.h>
#include <grpcpp/security/server_credentials.h>

#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "grpc/health/v1/health.grpc.pb.h"

namespace gasworks::net {
namespace {

// Each synchronous call, be it health, reflection or admin, takes a thread while it lasts.
constexpr int kMaxCallThreads = 128;
constexpr std::size_t kMaxBufferBytes = std::size_t{1} << 30;
constexpr int kMaxCallBytes = 65'536;
constexpr int kHandshakeMs = 10'000;
constexpr std::chrono::milliseconds kShutdownGrace{200};

class HealthService final : public grpc::health::v1::Health::Service {
 public:
  explicit HealthService(IsServing is_serving) : is_serving_(std::move(is_serving)) {}

  grpc::Status Check(grpc::ServerContext* /*context*/,
                     const grpc::health::v1::HealthCheckRequest* request,
                     grpc::health::v1::HealthCheckResponse* response) override {
    using Response = grpc::health::v1::HealthCheckResponse;
    const std::string& service = request->service();
    if (!service.empty() && service != "gasworks.v1.Game" && service != "gasworks.v1.Admin") {
      return {grpc::StatusCode::NOT_FOUND, "no such service"};
    }
    response->set_status(is_serving_() ? Response::SERVING : Response::NOT_SERVING);
    return grpc::Status::OK;
  }

 private:
  IsServing is_serving_;
};

std::shared_ptr<grpc::ServerCredentials> credentials_for(const ListenOptions& options) {
  if (!options.tls) return grpc::InsecureServerCredentials();
  grpc::SslServerCredentialsOptions tls;
  tls.pem_key_cert_pairs.push_back({options.tls->private_key, options.tls->certificate_chain});
  return grpc::SslServerCredentials(tls);
}

// For a port whose calls all run on gRPC's own threads, and need only their sockets read.
class CallListener final : public GrpcListener {
 public:
  CallListener(grpc::ServerBuilder& builder, const ListenOptions& options, IsServing is_serving)
      : server_(builder, options, std::move(is_serving)) {}

  int port() const override { return server_.port(); }
  void shut_down() override { server_.shut_down(); }
  void before_ticks() override { server_.poll_once(); }

 private:
  PolledServer server_;
};

}  // namespace

PolledServer::PolledServer(grpc::ServerBuilder& builder, const ListenOptions& options,
                           IsServing is_serving)
    : health_(std::make_unique<HealthService>(std::move(is_serving))) {
  builder.RegisterService(health_.get());
  builder.AddListeningPort(to_string(options.address), credentials_for(options), &port_);
  // By default two servers may share a port, and each would get half of the players.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  builder.AddChannelArgument(GRPC_ARG_SERVER_HANDSHAKE_TIMEOUT_MS, kHandshakeMs);
  builder.AddChannelArgument(GRPC_ARG_ENABLE_CHANNELZ, 0);
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_DEFLATE, false);
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_GZIP, false);
  builder.SetResourceQuota(
      grpc::ResourceQuota().SetMaxThreads(kMaxCallThreads).Resize(kMaxBufferBytes));
  // Given a queue that is polled, gRPC keeps the threads of synchronous services off the sockets.
  queue_ = builder.AddCompletionQueue(/*is_frequently_polled=*/true);
  server_ = builder.BuildAndStart();
  if (!server_) throw std::runtime_error("cannot listen on " + to_string(options.address));
}

PolledServer::~PolledServer() { drain(); }

void PolledServer::drain() {
  if (std::exchange(drained_, true)) return;
  shut_down();
  queue_->Shutdown();
  void* tag = nullptr;
  for (bool ok = false; queue_->Next(&tag, &ok);) static_cast<Completion*>(tag)->handle(false);
}

void PolledServer::shut_down() {
  server_->Shutdown(std::chrono::system_clock::now() + kShutdownGrace);
}

bool PolledServer::poll_once() {
  void* tag = nullptr;
  bool ok = false;
  const auto status = queue_->AsyncNext(&tag, &ok, gpr_time_0(GPR_CLOCK_MONOTONIC));
  if (status != grpc::CompletionQueue::GOT_EVENT) return false;
  static_cast<Completion*>(tag)->handle(ok);
  return true;
}

std::unique_ptr<GrpcListener> listen_for_calls(const ListenOptions& options, grpc::Service& service,
                                               IsServing is_serving) {
  grpc::reflection::InitProtoReflectionServerBuilderPlugin();
  grpc::ServerBuilder builder;
  builder.RegisterService(&service);
  builder.SetMaxReceiveMessageSize(kMaxCallBytes);
  return std::make_unique<CallListener>(builder, options, std::move(is_serving));
}

void prepare_grpc() {
  // Debian builds Abseil with its debugging on, and every lock in gRPC then goes through one graph.
  absl::SetMutexDeadlockDetectionMode(absl::OnDeadlockCycle::kIgnore);
  // gRPC would write a line to stderr for each stranger's failed handshake.
#if !defined(GRPC_CPP_VERSION_MINOR) || GRPC_CPP_VERSION_MINOR < 65
  if (std::getenv("GRPC_VERBOSITY") == nullptr) gpr_set_log_function([](gpr_log_func_args*) {});
#endif
}

}  // namespace gasworks::net
