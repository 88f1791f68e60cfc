// One Game.Play stream, in bytes.
#pragma once

#include <grpcpp/server_context.h>
#include <grpcpp/support/async_stream.h>
#include <grpcpp/support/byte_buffer.h>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>

#include "server/net/grpc/polled_server.h"
#include "server/net/session.h"

namespace gasworks::net {

// Exists before its client does.
struct GrpcCall {
  grpc::ServerContext context;
  grpc::ServerAsyncReaderWriter<grpc::ByteBuffer, grpc::ByteBuffer> stream{&context};
};

// What the streams of one port share.
struct GrpcTraffic {
  // When a Read has to wait and the client is owed window, gRPC 1.51 sends a window update at once,
  // in a system call and a packet of its own. So after a request we hold the next Read until the
  // tick's update has been written, which takes the window update along. The price: a second
  // request within one tick waits for the next.
  bool hold_reads = false;
  // Set before the queue is shut down, after which no operation may start.
  std::atomic<bool> stopped = false;
  std::atomic<std::size_t> writes_since_poll = 0;
};

class GrpcSession final : public Session {
 public:
  GrpcSession(Gate& gate, GrpcTraffic& traffic, std::unique_ptr<GrpcCall> call);

  // From here it keeps itself alive until the stream is finished.
  void start();
  void flush(const lobby::Beat& beat) override;

 private:
  enum class Reading : std::uint8_t { kPending, kHeld, kOver };
  enum class Writing : std::uint8_t { kIdle, kPending, kOver };

  void abort() override;
  void on_read(bool ok);
  void on_written(bool ok);
  void on_finished();
  bool deliver_incoming();

  // These need the lock.
  void read();
  void write_next();
  // Gives up the session's hold on itself once nothing is pending. Drop it after the lock.
  std::shared_ptr<Session> release_if_over();

  GrpcTraffic& traffic_;
  const std::unique_ptr<GrpcCall> call_;
  Completion read_done_;
  Completion write_done_;
  Completion finish_done_;
  grpc::ByteBuffer incoming_;

  std::mutex stream_mutex_;
  std::shared_ptr<Session> self_;
  Reading reading_ = Reading::kOver;
  Writing writing_ = Writing::kIdle;
  lobby::Beat last_flush_;
};

}  // namespace gasworks::net
