// One call of Game.Play, as raw messages on a completion queue.
#pragma once

#include <grpcpp/generic/generic_stub.h>

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "client/cpp/transport.h"

namespace gasworks::client {

// It keeps itself alive while gRPC has an operation of its in hand, so its owner can let go at
// once.
class PlayCall : public std::enable_shared_from_this<PlayCall> {
 public:
  void start(const std::shared_ptr<grpc::Channel>& channel, grpc::CompletionQueue& queue);
  void send(std::string_view message);
  Transport::Received receive(std::string& bytes);
  // After this it starts no operation, so the queue may be shut down.
  void abandon();

  // For whatever comes out of the queue.
  static void complete(void* tag, bool ok);

 private:
  struct Operation {
    void (PlayCall::*on_done)(bool ok);
    // Set while it is in flight.
    std::shared_ptr<PlayCall> call;
  };

  void* begin(Operation& operation);
  void on_started(bool ok);
  void on_read(bool ok);
  void on_written(bool ok);
  void on_finished(bool ok);
  void read_next();
  void write_next();

  std::mutex mutex_;
  grpc::ClientContext context_;
  std::unique_ptr<grpc::GenericClientAsyncReaderWriter> stream_;
  Operation starting_{&PlayCall::on_started, nullptr};
  Operation reading_{&PlayCall::on_read, nullptr};
  Operation writing_{&PlayCall::on_written, nullptr};
  Operation finishing_{&PlayCall::on_finished, nullptr};

  grpc::ByteBuffer read_buffer_;
  grpc::Status status_;
  std::deque<std::string> inbox_;
  std::deque<std::string> outbox_;
  std::optional<std::string> end_cause_;
  bool writable_ = false;
  bool read_paused_ = false;
  bool abandoned_ = false;
};

}  // namespace gasworks::client
