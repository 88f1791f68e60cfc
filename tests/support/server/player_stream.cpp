// Clients for both transports that share no code with the server or the SDK.
#include "tests/support/server/player_stream.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <fstream>
#include <iterator>
#include <stdexcept>

namespace gasworks::test {
namespace {

std::shared_ptr<grpc::Channel> own_channel(const TestServer& server, int port) {
  grpc::ChannelArguments arguments;
  arguments.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  arguments.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  std::ifstream certificate(server.certificate_file());
  const std::string roots(std::istreambuf_iterator<char>(certificate), {});
  return grpc::CreateCustomChannel(
      "ipv4:127.0.0.1:" + std::to_string(port),
      roots.empty() ? grpc::InsecureChannelCredentials() : grpc::SslCredentials({roots}),
      arguments);
}

class GrpcStream final : public PlayerStream {
 public:
  GrpcStream(const TestServer& server, int port, const std::string& method,
             const std::string& bearer_token = "")
      : stub_(own_channel(server, port)) {
    if (!bearer_token.empty()) context_.AddMetadata("authorization", "Bearer " + bearer_token);
    call_ = stub_.PrepareCall(&context_, method, &queue_);
    call_->StartCall(this);
    if (!await()) throw std::runtime_error("cannot call " + method);
  }

  ~GrpcStream() override {
    context_.TryCancel();
    queue_.Shutdown();
    void* tag = nullptr;
    for (bool ok = false; queue_.Next(&tag, &ok);) {
    }
  }

  bool write(const std::string& message) override {
    const grpc::Slice bytes(message);
    call_->Write(grpc::ByteBuffer(&bytes, 1), this);
    return await();
  }

  std::optional<std::string> read() override {
    call_->Read(&incoming_, this);
    if (!await()) return std::nullopt;
    grpc::Slice bytes;
    incoming_.DumpToSingleSlice(&bytes);
    return std::string(bytes.begin(), bytes.end());
  }

  void end_requests() {
    call_->WritesDone(this);
    await();
  }

  int finish() {
    call_->Finish(&status_, this);
    await();
    return status_.error_code();
  }

 private:
  bool await() {
    void* tag = nullptr;
    bool ok = false;
    const auto result = queue_.AsyncNext(&tag, &ok, std::chrono::system_clock::now() + kPatience);
    if (result == grpc::CompletionQueue::GOT_EVENT) return ok;
    throw std::runtime_error("the server did not answer in time");
  }

  grpc::GenericStub stub_;
  grpc::CompletionQueue queue_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> call_;
  grpc::ByteBuffer incoming_;
  grpc::Status status_;
};

// RFC 6455's frames, unfragmented, under a mask of zeros.
class WebSocketStream final : public PlayerStream {
 public:
  explicit WebSocketStream(const TestServer& server)
      : socket_(server.web_port(), server.certificate_file()) {
    if (upgrade_to_websocket(socket_, "127.0.0.1", "") != 101) {
      throw std::runtime_error("the server refused the upgrade");
    }
  }

  bool write(const std::string& message) override {
    const std::size_t size = message.size();
    const int length_bytes = size < 126 ? 0 : size <= 0xffff ? 2 : 8;
    std::string frame = {kFinalBinary, static_cast<char>(0x80 | (size < 126       ? size
                                                                 : size <= 0xffff ? 126
                                                                                  : 127))};
    for (int byte = length_bytes - 1; byte >= 0; --byte) {
      frame += static_cast<char>(size >> (8 * byte));
    }
    return socket_.write(frame + std::string(4, '\0') + message);
  }

  std::optional<std::string> read() override {
    const std::string head = socket_.read(2);
    if (head.size() < 2 || head[0] != kFinalBinary) return std::nullopt;
    std::size_t size = static_cast<unsigned char>(head[1]);
    if (size >= 126) {
      const std::string length = socket_.read(size == 126 ? 2 : 8);
      size = 0;
      for (const char byte : length) size = size << 8 | static_cast<unsigned char>(byte);
    }
    return socket_.read(size);
  }

 private:
  static constexpr char kFinalBinary = '\x82';

  TestSocket socket_;
};

}  // namespace

std::unique_ptr<PlayerStream> open_stream(const TestServer& server, Transport transport) {
  if (transport == Transport::kWebSocket) return std::make_unique<WebSocketStream>(server);
  return std::make_unique<GrpcStream>(server, server.game_port(), "/gasworks.v1.Game/Play");
}

UnaryReply call_grpc(const TestServer& server, int port, const std::string& method,
                     const std::string& request, const std::string& bearer_token) {
  GrpcStream call(server, port, method, bearer_token);
  call.write(request);
  call.end_requests();
  const std::string message = call.read().value_or("");
  return {call.finish(), message};
}

}  // namespace gasworks::test
