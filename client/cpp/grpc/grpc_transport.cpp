#include "client/cpp/grpc_transport.h"

#include <thread>

#include "client/cpp/grpc/grpc_queue.h"

namespace gasworks::client {
namespace {

class ThreadedTransport final : public Transport {
 public:
  explicit ThreadedTransport(const GrpcOptions& options)
      : inner_(queue_.make_transport(options)), thread_([this] { queue_.run_until_shut_down(); }) {}

  ~ThreadedTransport() override {
    inner_.reset();
    queue_.shut_down();
    thread_.join();
  }

  void open() override { inner_->open(); }
  void send(std::string_view message) override { inner_->send(message); }
  Received receive(std::string& bytes) override { return inner_->receive(bytes); }
  void close() override { inner_->close(); }

 private:
  GrpcQueue queue_;
  std::unique_ptr<Transport> inner_;
  std::thread thread_;
};

}  // namespace

std::unique_ptr<Transport> make_grpc_transport(const GrpcOptions& options) {
  return std::make_unique<ThreadedTransport>(options);
}

}  // namespace gasworks::client
