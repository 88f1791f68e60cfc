// Making, running and ending a client.
#include <algorithm>
#include <cstring>
#include <new>

#include "client/c/handle.h"
#include "client/cpp/grpc_transport.h"
#include "client/cpp/websocket_transport.h"

namespace gasworks::client {
namespace {

static_assert(GASWORKS_STATUS_JOINING == static_cast<int>(Status::kJoining) &&
              GASWORKS_STATUS_PLAYING == static_cast<int>(Status::kPlaying) &&
              GASWORKS_STATUS_RECONNECTING == static_cast<int>(Status::kReconnecting) &&
              GASWORKS_STATUS_CLOSED == static_cast<int>(Status::kClosed));

// The first release's size. A caller's may be any release's.
constexpr std::size_t kSmallestOptions =
    offsetof(gasworks_options, simulated_jitter) + sizeof(float);

Duration duration_of(float seconds) {
  return Duration(seconds > 0 ? static_cast<Duration::rep>(std::min(seconds, 86'400.0F) * 1e6) : 0);
}

std::unique_ptr<Transport> transport_for(const gasworks_options& options) {
  std::string_view address = text_of(options.address);
  const std::string authorities(text_of(options.root_certificates));
  if (address.starts_with("ws://") || address.starts_with("wss://")) {
    return make_websocket_transport({std::string(address), authorities});
  }
  GrpcOptions grpc{.tls = address.starts_with("grpcs://"), .root_certificates = authorities};
  if (grpc.tls) address.remove_prefix(address.find("//") + 2);
  if (!address.empty()) grpc.address = address;
  return make_grpc_transport(grpc);
}

Options options_from(const gasworks_options& given) {
  Options options;
  options.token = text_of(given.token);
  options.player_id = text_of(given.player_id);
  options.match_id = text_of(given.match_id);
  options.team = given.team;
  options.pawn = text_of(given.pawn);
  options.display_name = text_of(given.display_name);
  options.spectate = text_of(given.spectate);
  options.predict = given.without_prediction == 0;
  if (given.timeout > 0) options.timeout = duration_of(given.timeout);
  options.network.latency = duration_of(given.simulated_latency);
  options.network.jitter = duration_of(given.simulated_jitter);
  options.datagrams = given.without_datagrams == 0;
  options.network.loss = given.simulated_loss;
  options.network.loss_burst = given.simulated_loss_burst;
  options.network.reordering = given.simulated_reordering;
  options.network.duplication = given.simulated_duplication;
  return options;
}

}  // namespace
}  // namespace gasworks::client

namespace sdk = gasworks::client;

const char* gasworks_version(void) { return GASWORKS_VERSION; }

gasworks_client* gasworks_connect(const gasworks_options* options) {
  if (options == nullptr || options->size < sdk::kSmallestOptions) return nullptr;
  gasworks_options known{};
  std::memcpy(&known, options, std::min<std::size_t>(options->size, sizeof known));
  auto* handle = new (std::nothrow) gasworks_client;
  if (handle == nullptr) return nullptr;
  try {
    handle->client.emplace(sdk::transport_for(known), sdk::options_from(known));
  } catch (const std::exception& error) {
    handle->faulted = true;
    handle->fault.message = error.what();
  }
  return handle;
}

void gasworks_leave(gasworks_client* client) {
  sdk::guarded(client, [](sdk::Client& inner) { inner.leave(); });
}

void gasworks_destroy(gasworks_client* client) { delete client; }

int32_t gasworks_update(gasworks_client* client) {
  const auto status = sdk::guarded(client, [client](sdk::Client& inner) {
    sdk::show_update(*client, inner, inner.update());
    return std::optional(inner.status());
  });
  return static_cast<int32_t>(status.value_or(sdk::Status::kClosed));
}

const gasworks_closure* gasworks_get_closure(gasworks_client* client) {
  static constexpr gasworks_closure kNoClient{"fault", "the client is null", 0};
  if (client == nullptr) return &kNoClient;
  if (!client->faulted && client->client->status() != sdk::Status::kClosed) return nullptr;
  const sdk::Closure& closure = client->faulted ? client->fault : client->client->closure();
  client->closure = {closure.reason.c_str(), closure.message.c_str(), closure.retryable};
  return &client->closure;
}
